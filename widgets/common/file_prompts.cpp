#include "widgets/common/file_prompts.h"

#include "model/base/text.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace graft {
namespace {

QFileDialog* fileDialog(QWidget& parent, const FilePrompt& prompt, const PathHandler& chosen) {
    auto* dialog = new QFileDialog(&parent, prompt.title, prompt.start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(prompt.filters);
    QObject::connect(dialog, &QFileDialog::accepted, &parent, [dialog, chosen] {
        for (const QString& path : dialog->selectedFiles())
            chosen(path);
    });
    return dialog;
}

QString suffixOf(const QString& filter) {
    return filter.section("*.", 1, 1).section(u' ', 0, 0).remove(u')');
}

} // namespace

QString typedPath(const QString& text) {
    const QString path = text.trimmed();
    if (path.startsWith(u"~/"))
        return QDir::home().filePath(path.mid(2));
    return path.isEmpty() ? path : QDir::current().absoluteFilePath(path);
}

void askForFileToOpen(QWidget& parent, const FilePrompt& prompt, bool allowsSeveral, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, prompt, chosen);
    dialog->setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget& parent, const QString& title, const QString& start, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, {title, {}, start}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForFileToSave(QWidget& parent, const FilePrompt& prompt, const PathHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, prompt, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffixOf(prompt.filters.value(0)));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    dialog->open();
}

void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             const std::function<void()>& confirmed) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Yes | QMessageBox::Cancel, &parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(withoutControls(question));
    box->button(QMessageBox::Yes)->setText(yes);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, &parent, confirmed,
                     Qt::QueuedConnection);
    box->open();
}

void askAboutUnsavedEdits(QWidget& parent, const QString& name, const std::function<void(UnsavedChoice)>& chosen) {
    auto* box = new QMessageBox(QMessageBox::Question, Tr::tr("Unsaved edits"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(formatMessage(Tr::tr("Save the edits to %1 before closing it?"), name));
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(
        box, &QMessageBox::finished, &parent,
        [chosen](int button) {
            if (button == QMessageBox::Save || button == QMessageBox::Discard)
                chosen(button == QMessageBox::Save ? UnsavedChoice::Save : UnsavedChoice::Discard);
        },
        Qt::QueuedConnection);
    box->open();
}

} // namespace graft

#include "widgets/common/text_viewer.h"

#include "model/base/text.h"
#include "widgets/common/views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace graft {

TextViewer::TextViewer(const QString& title, QLabel* footnote, QWidget* parent)
    : QDialog(parent), text_(new QPlainTextEdit) {
    setWindowTitle(title);
    text_->setObjectName("viewedText");
    text_->setAccessibleName(title);
    text_->setReadOnly(true);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QPushButton* copy = secondaryButton("copyText", Tr::tr("&Copy"));
    QPushButton* done = secondaryButton("closeText", Tr::tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(footnote, 1);
    buttons->addWidget(copy);
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_);
    layout->addLayout(buttons);
    resize(860, 520);

    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(text_->toPlainText()); });
    connect(done, &QPushButton::clicked, this, &QDialog::close);
}

} // namespace graft

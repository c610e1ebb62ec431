#include "widgets/panels/welcome_page.h"

#include "model/lessons/lesson.h"

#include "model/base/text.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/icons.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QToolButton>

namespace graft {
namespace {

constexpr int tileWidth = 340;
constexpr int maxRecentTiles = 4;

QWidget* tileColumn(const QString& heading, QVBoxLayout* tiles) {
    auto* column = new QWidget;
    column->setFixedWidth(tileWidth);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(heading, Tone::Faint));
    layout->addLayout(tiles);
    layout->addStretch();
    return column;
}

QPushButton* tileOf(const QString& title, const QString& caption) {
    auto* tile = new QPushButton;
    tile->setObjectName("tile");
    tile->setAccessibleName(title);
    tile->setCursor(Qt::PointingHandCursor);
    setTone(*tile, Tone::Tile);
    auto* lines = new QVBoxLayout(tile);
    lines->setContentsMargins(12, 8, 12, 8);
    lines->setSpacing(1);
    for (const auto& [text, tone] : {std::pair(title, Tone::Strong), std::pair(caption, Tone::Faint)}) {
        auto* line = new ElidedLabel(tone);
        line->setFullText(text);
        line->setAttribute(Qt::WA_TransparentForMouseEvents);
        lines->addWidget(line);
    }
    tile->setMinimumHeight(2 * tile->fontMetrics().height() + 22);
    return tile;
}

} // namespace

std::vector<Example> bundledExamples() {
    return {{":/examples/linear_regression.onnxtxt", Tr::tr("Linear regression"),
             Tr::tr("Two nodes. Try a loss and a penalty on it.")},
            {":/examples/small_classifier.onnxtxt", Tr::tr("Small classifier"),
             Tr::tr("Two layers that give logits for three classes.")},
            {":/examples/edge_filter.onnxtxt", Tr::tr("Edge filter"), Tr::tr("Convolutions on images of any size.")},
            {":/examples/branches.onnxtxt", Tr::tr("Branches"), Tr::tr("An If node with two subgraphs to look into.")}};
}

std::vector<Example> bundledLessons() {
    std::vector<Example> lessons;
    for (const QString& path : bundledLessonPaths()) {
        const Lesson lesson = readLesson(path);
        lessons.push_back({path, formatMessage(Tr::tr("%1. %2"), lessons.size() + 1, lesson.title), lesson.summary});
    }
    return lessons;
}

WelcomePage::WelcomePage() : recentTiles_(new QVBoxLayout) {
    setObjectName("welcome");
    QToolButton* logo = iconMark();
    logo->setIcon(applicationIcon());
    logo->setIconSize({72, 72});
    QLabel* name = plainLabel(tr("Graft"), Tone::Strong);
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    name->setFont(large);
    QLabel* purpose = plainLabel(tr("Explore an ONNX model, graft on a loss or a rewrite, and see what it computes."));
    QLabel* hint = plainLabel(tr("or drop a file on this window"), Tone::Faint);
    auto* browse = new QPushButton(themedIcon("open"), tr("Open a model…"));
    browse->setObjectName("browse");
    browse->setMinimumSize(190, 36);
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);

    auto* examples = new QVBoxLayout;
    for (const Example& example : bundledExamples())
        examples->addWidget(tileFor(example.path, example.title, example.summary));
    QPushButton* playground = tileOf(tr("Playground"), tr("Watch a small network learn to part two colors."));
    playground->setObjectName("playgroundTile");
    connect(playground, &QPushButton::clicked, this, &WelcomePage::playgroundRequested);
    examples->addWidget(playground);
    recentColumn_ = tileColumn(tr("Recent"), recentTiles_);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    columns->addStretch();
    columns->addWidget(recentColumn_);
    columns->addWidget(tileColumn(tr("Examples"), examples));
    columns->addWidget(tileColumn(tr("Lessons"), createLessonList()));
    columns->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->addStretch(2);
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    for (QLabel* label : {name, purpose, hint})
        label->setAlignment(Qt::AlignHCenter);
    layout->addWidget(name);
    layout->addWidget(purpose);
    layout->addSpacing(14);
    auto* create = new QPushButton(themedIcon("new"), tr("New model"));
    create->setObjectName("newModel");
    create->setMinimumSize(150, 36);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newModelRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(browse);
    buttons->addWidget(create);
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addWidget(hint);
    layout->addSpacing(22);
    layout->addLayout(columns);
    layout->addSpacing(10);
    layout->addLayout(createHelpLinks());
    layout->addStretch(3);
    setFocusProxy(browse);
    setRecentFiles({});
}

QVBoxLayout* WelcomePage::createLessonList() {
    auto* list = new QVBoxLayout;
    list->setSpacing(0);
    for (const Example& lesson : bundledLessons()) {
        auto* link = new QToolButton;
        link->setObjectName("lessonLink");
        link->setText(withoutMnemonics(lesson.title));
        link->setToolTip(plainToolTip(lesson.summary));
        link->setCursor(Qt::PointingHandCursor);
        link->setFixedHeight(fontMetrics().height() + 5);
        link->setStyleSheet("padding: 0 4px;");
        setTone(*link, Tone::Link);
        connect(link, &QToolButton::clicked, this, [this, path = lesson.path] { emit fileChosen(path); });
        QToolButton* tick = iconMark();
        tick->setIcon(themedIcon("valid", &Theme::success));
        tick->setToolTip(tr("Finished"));
        tick->setFixedHeight(link->height());
        lessonTicks_[lesson.path] = tick;
        auto* row = new QHBoxLayout;
        row->addWidget(link);
        row->addWidget(tick);
        row->addStretch();
        list->addLayout(row);
    }
    return list;
}

void WelcomePage::setFinishedLessons(const QStringList& paths) {
    for (const auto& [path, tick] : lessonTicks_)
        tick->setVisible(paths.contains(path));
}

QLayout* WelcomePage::createHelpLinks() {
    auto* row = new QHBoxLayout;
    const auto addLink = [&](const char* name, const QString& text, void (WelcomePage::*requested)()) {
        auto* link = new QToolButton;
        link->setObjectName(name);
        link->setText(text);
        link->setCursor(Qt::PointingHandCursor);
        setTone(*link, Tone::Link);
        connect(link, &QToolButton::clicked, this, requested);
        row->addWidget(link);
    };
    row->addStretch();
    addLink("openTutorial", tr("New to Graft? Start with the tutorial"), &WelcomePage::tutorialRequested);
    addLink("openManual", tr("Read the manual"), &WelcomePage::manualRequested);
    row->addStretch();
    return row;
}

QWidget* WelcomePage::tileFor(const QString& path, const QString& title, const QString& caption) {
    QPushButton* tile = tileOf(title, caption);
    connect(tile, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
    return tile;
}

void WelcomePage::setRecentFiles(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{recentTiles_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : paths.mid(0, maxRecentTiles))
        recentTiles_->addWidget(
            tileFor(path, QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path())));
    recentColumn_->setVisible(!paths.isEmpty());
}

} // namespace graft

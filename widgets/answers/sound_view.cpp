#include "widgets/answers/sound_view.h"

#include "model/answers/answer_file.h"
#include "model/base/logging.h"
#include "model/ipc/helper_process.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace graft {

class WaveformPlot : public QWidget {
public:
    explicit WaveformPlot(const Sound& sound) : sound_(&sound) {
        setFixedHeight(fontMetrics().height() * 4);
        offerAsPicture(*this);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // Enough for the outline, however long the sound is.
        constexpr int64_t samplesPerColumn = 512;
        QPainter painter(this);
        painter.fillRect(rect(), currentTheme().surface);
        painter.setPen(currentTheme().accent);
        const int64_t count = std::ssize(sound_->samples);
        const auto heightOf = [this](float sample) { return height() * (1 - std::clamp<double>(sample, -1, 1)) / 2; };
        for (int x = 0; x < width(); ++x) {
            const int64_t first = x * count / width();
            const int64_t end = (x + 1) * count / width();
            float low = 0;
            float high = 0;
            for (int64_t i = first; i < end; i += 1 + (end - first) / samplesPerColumn) {
                low = std::min(low, sound_->samples[i]);
                high = std::max(high, sound_->samples[i]);
            }
            painter.drawLine(QPointF(x, heightOf(low)), QPointF(x, heightOf(high)));
        }
    }

private:
    const Sound* sound_;
};

SoundView::SoundView(const char* objectName)
    : plot_(new WaveformPlot(sound_)), play_(iconButton("playSound", "run", tr("Play"))) {
    setObjectName(objectName);
    QToolButton* saveButton = iconButton("saveSound", "save", tr("Save…"));
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {play_, saveButton}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(plot_);
    layout->addLayout(buttons);
    connect(play_, &QToolButton::clicked, this, &SoundView::togglePlaying);
    connect(saveButton, &QToolButton::clicked, this, &SoundView::save);
    connect(&player_, &QProcess::stateChanged, this, &SoundView::showState);
    connect(&player_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            showError(this, tr("The sound was not played"), player_.errorString());
    });
    connect(&player_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        if (status != QProcess::NormalExit || code == 0)
            return;
        qCWarning(lcHelpers, "The player failed: %s", player_.readAllStandardError().constData());
        showError(this, tr("The sound was not played"),
                  tr("No audio output can be used. You can still save the sound."));
    });
}

SoundView::~SoundView() {
    player_.disconnect(this);
    player_.close();
}

void SoundView::setSound(Sound sound) {
    player_.kill();
    sound_ = std::move(sound);
    setVisible(!sound_.samples.empty());
    plot_->update();
}

void SoundView::togglePlaying() {
    if (player_.state() != QProcess::NotRunning) {
        player_.kill();
        return;
    }
    player_.start(helperPath("onnx-graft-player"), {toQString(sound_.rate)});
    player_.write(reinterpret_cast<const char*>(sound_.samples.data()),
                  static_cast<qint64>(std::span(sound_.samples).size_bytes()));
    player_.closeWriteChannel();
}

void SoundView::showState() {
    const bool plays = player_.state() != QProcess::NotRunning;
    play_->setText(plays ? tr("Stop") : tr("Play"));
    play_->setIcon(themedIcon(plays ? "stop" : "run"));
}

void SoundView::save() {
    askForFileToSave(*this, {tr("Save the sound"), {tr("WAV files (*.wav)")}, {}},
                     [this, sound = sound_](const QString& path) {
                         try {
                             writeSound(sound, path);
                         } catch (const Error& error) {
                             showError(this, tr("The sound was not saved"), error.message());
                         }
                     });
}

} // namespace graft

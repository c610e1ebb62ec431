#pragma once

#include "model/sound/sound.h"

#include <QProcess>
#include <QWidget>

class QToolButton;

namespace graft {

class WaveformPlot;

/// A waveform, which can be played and saved.
class SoundView : public QWidget {
    Q_OBJECT

public:
    explicit SoundView(const char* objectName);
    SoundView(const SoundView&) = delete;
    SoundView& operator=(const SoundView&) = delete;
    ~SoundView() override;

    /// One without samples hides it.
    void setSound(Sound sound);

private:
    void togglePlaying();
    void showState();
    void save();

    Sound sound_;
    WaveformPlot* plot_;
    QToolButton* play_;
    /// Qt Multimedia lives in a helper program, so that Graft starts without loading it.
    QProcess player_;
};

} // namespace graft

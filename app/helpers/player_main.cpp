// Plays the floats on its standard input, at the sample rate that is its argument.

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QMediaDevices>
#include <QTimer>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QAudioFormat format;
    format.setSampleRate(QCoreApplication::arguments().value(1).toInt());
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    QFile input;
    if (!format.isValid() || !input.open(stdin, QIODevice::ReadOnly) || QMediaDevices::defaultAudioOutput().isNull())
        return 1;
    QByteArray samples = input.readAll();
    QBuffer buffer(&samples);
    buffer.open(QIODevice::ReadOnly);
    QAudioSink sink(format);
    QObject::connect(&sink, &QAudioSink::stateChanged, &sink, [&](QAudio::State state) {
        // It is idle once it has handed over the last samples, which the device has yet to play.
        constexpr int drainMilliseconds = 500;
        if (state == QAudio::IdleState && buffer.atEnd())
            QTimer::singleShot(drainMilliseconds, &sink, QCoreApplication::quit);
        else if (state == QAudio::StoppedState)
            QCoreApplication::exit(1);
    });
    sink.start(&buffer);
    return sink.error() == QAudio::NoError ? QCoreApplication::exec() : 1;
}

#include "model/answers/answer_file.h"

#include "model/answers/colors.h"
#include "model/io/atomic_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>

namespace graft {

QImage pictureWithBoxes(const Answer& answer) {
    QImage picture = answer.picture;
    if (answer.boxes.empty())
        return picture;
    QPainter painter(&picture);
    for (const Box& box : answer.boxes) {
        painter.setPen(QPen(colorOfClass(box.score.index), std::max(picture.width() / 200, 1)));
        painter.drawRect(box.rect & picture.rect());
    }
    painter.end();
    return picture;
}

void writePicture(const QImage& picture, const QString& path) {
    QBuffer bytes;
    if (!picture.save(&bytes, QFileInfo(path).suffix().toLatin1().constData()))
        throw Error(Tr::tr("Cannot write %1: give it the suffix .png."), path);
    writeFileAtomically(path, bytes.data());
}

void writeSound(const Sound& sound, const QString& path) {
    writeFileAtomically(path, encodeWav(sound));
}

} // namespace graft

#include "tests/support/media.h"

#include <QDir>

namespace graft::test {

QString writePlainPicture(const Folder& folder, const QString& name, QRgb color, QSize size) {
    QDir(folder.path()).mkpath(QFileInfo(name).path());
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(QColor(color));
    picture.save(folder.path(name));
    return folder.path(name);
}

Model colorClassifier(const QString& batch) {
    return modelOf(
        formatMessage(R"(g (float[%1,3,4,4] image) => (float[%1,3] logits) <float[3,3] w = {4,0,0, 0,4,0, 0,0,4}> {
        active = Relu(image) pooled = GlobalAveragePool(active) flat = Flatten(pooled) logits = MatMul(flat, w) })",
                      batch));
}

QString writeWarmAndColdPictures(const Folder& folder, const QString& name) {
    for (int shade = 0; shade < 12; ++shade) {
        writePlainPicture(folder, formatMessage("%1/cold/%2.png", name, shade), qRgb(5 * shade, 90, 250 - 5 * shade));
        writePlainPicture(folder, formatMessage("%1/warm/%2.png", name, shade), qRgb(250 - 5 * shade, 90, 5 * shade));
    }
    return folder.path(name);
}

Model textClassifier() {
    return modelOf(R"(g (int64[N,T] input_ids, int64[N,T] attention_mask) => (float[N,2] logits)
        <float[14,2] table = {9,9, 0,0, 0,0, 0,0, 0,0, 0,0, 0,1, 1,0, 0,0, 0,0, 0,0, 0,0, 0,0, 0,0}, int64[1] last = {2}, int64[1] tokens = {1}> {
        points = Gather(table, input_ids) shown = Cast<to = 1>(attention_mask) column = Unsqueeze(shown, last)
        counted = Mul(points, column) logits = ReduceSum<keepdims = 0>(counted, tokens) })");
}

Model countingLanguageModel() {
    return modelOf(R"(g (int64[N,T] input_ids, float[N,past,1] past_0) => (float[N,T,13] logits, float[N,?,1] present_0)
        <int64[1] last = {2}, int64 twelve = {12}, int64 size = {13}, float[2] levels = {0, 5}> {
        real = Cast<to = 1>(input_ids) column = Unsqueeze(real, last) present_0 = Concat<axis = 1>(past_0, column)
        count = Shape<start = 1, end = 2>(present_0) sum = Add(input_ids, count) next = Mod(sum, twelve)
        logits = OneHot(next, size, levels) })");
}

} // namespace graft::test

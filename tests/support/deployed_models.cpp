#include "tests/support/deployed_models.h"

#include <random>

namespace graft::test {

QString randomList(int count, uint64_t seed, double bound) {
    std::mt19937_64 random(seed);
    std::uniform_real_distribution<double> uniform(-bound, bound);
    QStringList numbers;
    for (int i = 0; i < count; ++i)
        numbers << QString::number(uniform(random), 'f', 4);
    return numbers.join(u',');
}

QString writeRandomTable(const Folder& folder, int rows, int columns) {
    QStringList lines;
    for (int row = 0; row < rows; ++row)
        lines << randomList(columns, 1000 + row);
    return folder.write("rows.csv", lines.join(u'\n').toUtf8());
}

Model denseStack(int layers) {
    QStringList weights;
    QStringList nodes;
    for (int i = 0; i < layers; ++i) {
        weights << QString("float[4, 4] w%1 = {%2}").arg(i).arg(randomList(16, i));
        nodes
            << QString(
                   R"(["/layer.%1/dense"] h%1 = MatMul (%2, w%1) ["/layer.%1/act"] %3 = LeakyRelu <alpha = 0.5> (h%1))")
                   .arg(i)
                   .arg(i == 0 ? "x" : "a" + QString::number(i - 1), i + 1 == layers ? "y" : "a" + QString::number(i));
    }
    return modelOf(
        QString("g (float[N, 4] x) => (float[N, 4] y) <%1> { %2 }").arg(weights.join(u','), nodes.join(u'\n')));
}

Model detectorLikeModel() {
    return modelOf(
        QString(
            R"(g (float[N, 4] x) => (float[N, 8, 1] y) <float[4, 4, 1] b = {%1}, float[4, 4, 1] c = {%2}, int64[1] last = {2}> {
        features = Unsqueeze (x, last)
        boxes = Conv (features, b)
        rawScores = Conv (features, c)
        scores = Sigmoid (rawScores)
        [join] y = Concat <axis = 1> (boxes, scores)
    })")
            .arg(randomList(16, 1, 320), randomList(16, 2)));
}

} // namespace graft::test

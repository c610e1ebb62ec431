#pragma once

#include "tests/support/fixtures.h"

#include <QImage>

namespace graft::test {

/// Writes a picture of one color, and the folders that it needs. Returns its path.
QString writePlainPicture(const Folder& folder, const QString& name, QRgb color, QSize size = {4, 4});

/// Scores red, green and blue by four times their mean in a picture of 4 × 4. `batch` is a number or a name.
Model colorClassifier(const QString& batch = "N");
/// Twelve pictures of each of the classes "cold" and "warm", in shades of blue and red. Returns their folder.
QString writeWarmAndColdPictures(const Folder& folder, const QString& name);

/// For wordPieceTokenizer(). Class 1 gets a point for each "fine" that the mask shows, and class 0 one for each "film".
Model textClassifier();
/// For byteLevelTokenizer(). Its next token is the number of tokens so far, cache included, plus the last one,
/// modulo 12.
Model countingLanguageModel();

} // namespace graft::test

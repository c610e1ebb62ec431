#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace graft {

/// Gives a view a context menu that copies or saves it as a picture: `source`'s, or else what the view shows.
void offerAsPicture(QWidget& view, const std::function<QImage()>& source = {});

} // namespace graft

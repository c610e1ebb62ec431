#include "widgets/common/picture_menu.h"

#include "model/answers/answer_file.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace graft {

void offerAsPicture(QWidget& view, const std::function<QImage()>& source) {
    const auto picture = [&view, source] { return source ? source() : view.grab().toImage(); };
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addAction(Tr::tr("Copy as a picture"), &view, [picture] { QGuiApplication::clipboard()->setImage(picture()); })
        ->setObjectName("copyPicture");
    view.addAction(Tr::tr("Save as a picture…"), &view,
                   [&view, picture] {
                       askForFileToSave(view, {Tr::tr("Save the picture"), {Tr::tr("PNG images (*.png)")}, {}},
                                        [&view, image = picture()](const QString& path) {
                                            try {
                                                writePicture(image, path);
                                            } catch (const Error& error) {
                                                showError(&view, Tr::tr("The picture was not saved"), error.message());
                                            }
                                        });
                   })
        ->setObjectName("savePicture");
}

} // namespace graft

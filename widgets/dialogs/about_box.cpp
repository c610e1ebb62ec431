#include "widgets/dialogs/about_box.h"

#include "model/base/text.h"
#include "widgets/common/icons.h"

#include <QMessageBox>

namespace graft {

void showAbout(QWidget& parent) {
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Graft"));
    box->setIconPixmap(applicationIcon().pixmap({64, 64}, parent.devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setText(formatMessage(Tr::tr("Graft %1, an editor for ONNX models"), QCoreApplication::applicationVersion()));
    box->setInformativeText(formatMessage(
        Tr::tr("It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, "
               "this program comes under the GNU General Public License, version 3, and without any warranty.\n\n"
               "Graft makes no network requests."),
        qVersion()));
    box->setStandardButtons(QMessageBox::Close);
    box->open();
}

} // namespace graft

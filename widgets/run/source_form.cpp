#include "widgets/run/source_form.h"

#include "model/base/error.h"
#include "model/inputs/images.h"
#include "model/sound/sound.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/icons.h"
#include "widgets/common/number_field.h"
#include "widgets/common/option_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>

#include <QAction>
#include <QComboBox>
#include <QLabel>

namespace graft {
namespace {

enum class ChannelOrder { Rgb, Bgr };

using SourceKind = InputSource::Kind;
/// Between the files of one field. No system likes it in a name.
constexpr QStringView pathSeparator = u" | ";

std::vector<double> numbersOfField(const QLineEdit& field, size_t maxCount) {
    std::vector<double> numbers;
    for (const QString& item :
         maxCount == 1 && !field.text().trimmed().isEmpty() ? QStringList(field.text()) : listItems(field.text())) {
        const std::optional<double> above = parseNumber(item.section(u'/', 0, 0));
        const std::optional<double> below = item.contains(u'/') ? parseNumber(item.section(u'/', 1)) : 1;
        if (!above || below.value_or(0) == 0)
            throw Error(Tr::tr("%1: '%2' is not a number."), field.accessibleName(), item);
        numbers.push_back(*above / *below);
    }
    return numbers;
}

QString numbersText(const std::vector<double>& numbers) {
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), exactNumberText);
    return texts.join(", ");
}

} // namespace

SourceForm::SourceForm(const QString& folder)
    : rows_(new QFormLayout(this)), kind_(new QComboBox), first_(new QLineEdit), second_(new QLineEdit),
      values_(new QPlainTextEdit), files_(new QLineEdit), key_(new QLineEdit), layout_(new QComboBox),
      order_(new QComboBox), crops_(new QCheckBox(tr("Keep the aspect ratio, and crop"))), scale_(new QLineEdit),
      mean_(new QLineEdit), deviation_(new QLineEdit) {
    addChoices<SourceKind>(*kind_, {{SourceKind::Automatic, tr("Automatic: from the data file, or generated")},
                                    {SourceKind::Normal, tr("Normal distribution")},
                                    {SourceKind::Uniform, tr("Uniform distribution")},
                                    {SourceKind::Constant, tr("Constant")},
                                    {SourceKind::Range, tr("Range")},
                                    {SourceKind::Typed, tr("Typed values")},
                                    {SourceKind::Files, tr("Array, table, images or sounds")}});
    addChoices<ImageOptions::Layout>(*layout_, {{ImageOptions::Layout::Automatic, tr("From the input's shape")},
                                                {ImageOptions::Layout::ChannelsFirst, tr("NCHW: channels first")},
                                                {ImageOptions::Layout::ChannelsLast, tr("NHWC: channels last")}});
    addChoices<ChannelOrder>(*order_, {{ChannelOrder::Rgb, "RGB"}, {ChannelOrder::Bgr, "BGR"}});
    values_->setPlaceholderText(tr("1, 2, 3  or  [[1, 2], [3, 4]]"));
    values_->setTabChangesFocus(true);
    key_->setPlaceholderText(tr("The input's name"));
    scale_->setPlaceholderText(tr("Automatic"));
    mean_->setPlaceholderText(tr("Automatic, or one for each channel"));
    deviation_->setPlaceholderText(tr("Automatic, or one for each channel"));
    rows_->setContentsMargins({});
    for (const auto& [name, title, field] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"sourceKind", tr("Source"), kind_},
             {"firstNumber", tr("First number"), first_},
             {"secondNumber", tr("Second number"), second_},
             {"typedValues", tr("Values"), values_},
             {"sourceFiles", tr("Files"), files_},
             {"arrayKey", tr("Array"), key_},
             {"imageLayout", tr("Layout"), layout_},
             {"imageOrder", tr("Channel order"), order_},
             {"imageCrop", tr("Resizing"), crops_},
             {"imageScale", tr("Multiply by"), scale_},
             {"imageMean", tr("Then subtract"), mean_},
             {"imageDeviation", tr("Then divide by"), deviation_}}) {
        field->setObjectName(name);
        field->setAccessibleName(title);
        rows_->addRow(formatMessage(tr("%1:"), title), field);
    }
    QAction* browse = files_->addAction(themedIcon("open"), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a file, or several images"));
    connect(browse, &QAction::triggered, this, [this, folder] {
        const QString filter =
            formatMessage(tr("Arrays, tables, images and sounds (%1)"),
                          "*.npy *.npz *.pb *.csv *.tsv *.txt " + imagePatterns() + u' ' + soundPatterns());
        askForFileToOpen(*this, {tr("Choose the input's values"), {filter, tr("All files (*)")}, folder}, true,
                         [this, chosen = std::make_shared<QStringList>()](const QString& path) {
                             files_->setText((*chosen << path).join(pathSeparator));
                         });
    });
    const auto follow = [this] {
        onKindChanged();
        emit changed();
    };
    for (const QComboBox* choice : {kind_, layout_, order_})
        connect(choice, &QComboBox::currentIndexChanged, this, follow);
    for (const QLineEdit* line : {first_, second_, files_, key_, scale_, mean_, deviation_})
        connect(line, &QLineEdit::textChanged, this, follow);
    connect(values_, &QPlainTextEdit::textChanged, this, follow);
    connect(crops_, &QCheckBox::toggled, this, follow);
    onKindChanged();
}

void SourceForm::onKindChanged() {
    const auto kind = currentChoice<SourceKind>(*kind_);
    const std::map<SourceKind, QStringList> captions{
        {SourceKind::Normal, {tr("Mean"), tr("Standard deviation")}},
        {SourceKind::Uniform, {tr("From"), tr("Up to")}},
        {SourceKind::Constant, {tr("Value")}},
        {SourceKind::Range, {tr("Start", "of a range"), tr("Step", "of a range")}}};
    const QStringList shown = captions.contains(kind) ? captions.at(kind) : QStringList();
    for (QLineEdit* field : {first_, second_}) {
        const QString caption = shown.value(field == first_ ? 0 : 1);
        rows_->setRowVisible(field, !caption.isEmpty());
        field->setAccessibleName(caption);
        qobject_cast<QLabel*>(rows_->labelForField(field))->setText(formatMessage(tr("%1:"), caption));
    }
    const QString path = kind == SourceKind::Files ? files_->text().section(pathSeparator.toString(), 0, 0) : QString();
    rows_->setRowVisible(values_, kind == SourceKind::Typed);
    rows_->setRowVisible(files_, kind == SourceKind::Files);
    rows_->setRowVisible(key_, path.endsWith(u".npz", Qt::CaseInsensitive));
    const bool hasPictures = !path.isEmpty() && isImagePath(path);
    for (QWidget* field : std::initializer_list<QWidget*>{layout_, order_, crops_, scale_, mean_, deviation_})
        rows_->setRowVisible(field, hasPictures);
}

void SourceForm::setSource(const InputSource& source) {
    const QSignalBlocker blocker(this);
    const ImageOptions& image = source.image;
    setCurrentChoice(*kind_, source.kind);
    first_->setText(exactNumberText(source.first));
    second_->setText(exactNumberText(source.second));
    values_->setPlainText(source.kind == SourceKind::Typed ? source.text : QString());
    key_->setText(source.kind == SourceKind::Files ? source.text : QString());
    files_->setText(source.paths.join(pathSeparator));
    setCurrentChoice(*layout_, image.layout);
    setCurrentChoice(*order_, image.isBgr ? ChannelOrder::Bgr : ChannelOrder::Rgb);
    crops_->setChecked(image.crops);
    scale_->setText(image.scale ? exactNumberText(*image.scale) : QString());
    mean_->setText(numbersText(image.mean));
    deviation_->setText(numbersText(image.deviation));
}

InputSource SourceForm::source() const {
    constexpr size_t maxChannels = 4;
    const auto single = [](const QLineEdit& field) {
        const std::vector<double> numbers = field.isHidden() ? std::vector<double>() : numbersOfField(field, 1);
        return numbers.empty() ? std::nullopt : std::optional(numbers.front());
    };
    InputSource source{currentChoice<SourceKind>(*kind_), single(*first_).value_or(0), single(*second_).value_or(1)};
    source.text =
        source.kind == SourceKind::Typed ? values_->toPlainText() : (key_->isHidden() ? QString() : key_->text());
    if (source.kind == SourceKind::Files) {
        for (const QString& path : files_->text().split(pathSeparator.toString(), Qt::SkipEmptyParts))
            source.paths << typedPath(path);
    }
    if (!layout_->isHidden())
        source.image = {currentChoice<ImageOptions::Layout>(*layout_),
                        currentChoice<ChannelOrder>(*order_) == ChannelOrder::Bgr,
                        crops_->isChecked(),
                        single(*scale_),
                        numbersOfField(*mean_, maxChannels),
                        numbersOfField(*deviation_, maxChannels)};
    return source;
}

} // namespace graft

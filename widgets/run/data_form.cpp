#include "widgets/run/data_form.h"

#include "model/io/array_file.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"

#include <QHeaderView>
#include <QTableWidget>

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace graft {
namespace {

enum class HeaderChoice { Automatic, Present, Absent };

// In the order of their combo boxes, after "automatic".
constexpr std::string_view separatorChoices{"\0,;\t| ", 6};
constexpr std::string_view decimalChoices{"\0.,", 3};
constexpr size_t previewedRows = 30;
constexpr size_t previewedColumns = 1024;

int choiceOfLetter(std::string_view choices, char letter) {
    return choices.find(letter) == choices.npos ? 0 : static_cast<int>(choices.find(letter));
}

/// Those in which Excel saves a plain CSV. Each entry's data is the name that the decoder takes.
void offerEncodings(QComboBox& box, const QString& current) {
    box.addItem(DataForm::tr("Encoding: Unicode"), QString());
    for (const auto& [script, name] :
         std::initializer_list<std::pair<QString, QString>>{{DataForm::tr("Western"), "windows-1252"},
                                                            {DataForm::tr("Central European"), "windows-1250"},
                                                            {DataForm::tr("Cyrillic"), "windows-1251"},
                                                            {DataForm::tr("Japanese"), "Shift_JIS"},
                                                            {DataForm::tr("Simplified Chinese"), "GBK"},
                                                            {DataForm::tr("Traditional Chinese"), "Big5"},
                                                            {DataForm::tr("Korean"), "windows-949"}})
        box.addItem(formatMessage("%1 (%2)", script, name), name);
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(16);
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0));
    if (!current.isEmpty() && box.findData(current) < 0)
        box.addItem(current, current);
    box.setCurrentIndex(std::max(box.findData(current), 0));
}

} // namespace

DataForm::DataForm(const DataSource& start, std::vector<std::string> inputs, const QString& folder)
    : inputs_(std::move(inputs)), mapping_(start), path_(new QLineEdit(start.path)), header_(new QComboBox),
      separator_(new QComboBox), decimal_(new QComboBox), encoding_(new QComboBox),
      assignment_(nameChoice("columnTarget")), classes_(new QLineEdit(start.classes.join(", "))),
      preview_(new QTableWidget), tableTools_(createTableTools()) {
    path_->setObjectName("dataPath");
    path_->setAccessibleName(tr("File for all inputs"));
    path_->setPlaceholderText(tr("A table, a folder with a subfolder for each class, an .npz, or a test-data folder"));
    path_->setClearButtonEnabled(true);
    QPushButton* chooseFile = secondaryButton("chooseDataFile", tr("File…"));
    QPushButton* chooseFolder = secondaryButton("chooseDataFolder", tr("Folder…"));
    auto* row = new QHBoxLayout;
    row->addWidget(path_, 1);
    row->addWidget(chooseFile);
    row->addWidget(chooseFolder);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(tableTools_, 1);
    layout->addStretch();
    tableTools_->setVisible(isTablePath(start.path));

    const PathHandler setPath = [this](const QString& path) { path_->setText(path); };
    connect(chooseFile, &QPushButton::clicked, this, [this, folder, setPath] {
        askForFileToOpen(
            *this,
            {tr("Choose the data"), {tr("Tables and archives (*.csv *.tsv *.txt *.npz)"), tr("All files (*)")}, folder},
            false, setPath);
    });
    connect(chooseFolder, &QPushButton::clicked, this,
            [this, folder, setPath] { askForFolder(*this, tr("Choose a folder of samples"), folder, setPath); });
    connect(path_, &QLineEdit::textChanged, this, [this](const QString& path) {
        mapping_ = {};
        tableTools_->setVisible(isTablePath(path));
        emit changed();
    });
}

QWidget* DataForm::createTableTools() {
    addChoices<HeaderChoice>(*header_, {{HeaderChoice::Automatic, tr("Header: automatic")},
                                        {HeaderChoice::Present, tr("With a header")},
                                        {HeaderChoice::Absent, tr("Without a header")}});
    separator_->addItems(
        {tr("Separator: automatic"), tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Vertical bars"), tr("Spaces")});
    decimal_->addItems({tr("Decimal mark: automatic"), tr("Decimal point"), tr("Decimal comma")});
    if (mapping_.format.hasHeader)
        setCurrentChoice(*header_, *mapping_.format.hasHeader ? HeaderChoice::Present : HeaderChoice::Absent);
    separator_->setCurrentIndex(choiceOfLetter(separatorChoices, mapping_.format.separator));
    decimal_->setCurrentIndex(choiceOfLetter(decimalChoices, mapping_.format.decimalMark));
    offerEncodings(*encoding_, toQString(mapping_.format.encoding));
    auto* format = new QHBoxLayout;
    for (const auto& [name, choice] : {std::pair("tableHeader", header_), std::pair("tableSeparator", separator_),
                                       std::pair("tableDecimal", decimal_), std::pair("tableEncoding", encoding_)}) {
        choice->setObjectName(name);
        choice->setAccessibleName(choice->itemText(0));
        format->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &DataForm::changed);
    }
    format->addStretch();

    preview_->setObjectName("tablePreview");
    preview_->setAccessibleName(tr("Preview of the table"));
    preview_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview_->setSelectionBehavior(QAbstractItemView::SelectColumns);
    preview_->setTabKeyNavigation(false);
    preview_->setWordWrap(false);
    preview_->horizontalHeader()->setHighlightSections(false);
    preview_->verticalHeader()->hide();
    preview_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    assignment_->setAccessibleName(tr("The input that the selected columns feed"));
    assignment_->addItem(tr("Assign the selected columns to…"));
    assignment_->setMinimumContentsLength(22);
    for (const std::string& input : inputs_)
        assignment_->addItem(toSingleLine(input, 60));
    assignment_->addItems({tr("No input"), tr("Assign all columns automatically")});
    classes_->setObjectName("classes");
    classes_->setAccessibleName(tr("Classes"));
    classes_->setPlaceholderText(tr("Class names for 0, 1, 2…, if not in alphabetical order"));
    auto* mapping = new QHBoxLayout;
    mapping->addWidget(assignment_);
    mapping->addWidget(classes_, 1);
    connect(assignment_, &QComboBox::activated, this, &DataForm::assignSelectedColumns);
    connect(classes_, &QLineEdit::textChanged, this, &DataForm::changed);

    auto* tools = new QWidget;
    auto* layout = new QVBoxLayout(tools);
    layout->setContentsMargins({});
    layout->addLayout(format);
    layout->addWidget(preview_, 1);
    layout->addLayout(mapping);
    return tools;
}

void DataForm::assignSelectedColumns(int choice) {
    assignment_->setCurrentIndex(0);
    if (choice == 0 || !table_)
        return;
    const std::string target = std::cmp_less_equal(choice, inputs_.size()) ? inputs_[choice - 1] : std::string();
    QStringList titles;
    for (int column = 0; column < preview_->columnCount(); ++column) {
        if (preview_->selectionModel()->isColumnSelected(column))
            titles << table_->titleOf(column);
    }
    const auto isSelected = [&](const QString& title) { return titles.contains(title); };
    for (auto& [input, columns] : mapping_.columns)
        columns.removeIf(isSelected);
    mapping_.ignoredColumns.removeIf(isSelected);
    (target.empty() ? mapping_.ignoredColumns : mapping_.columns[target]) += titles;
    if (choice + 1 == assignment_->count())
        mapping_ = {};
    emit changed();
}

DataSource DataForm::data() const {
    DataSource data{typedPath(path_->text()),
                    {{}, separatorChoices[separator_->currentIndex()], decimalChoices[decimal_->currentIndex()]},
                    mapping_.columns,
                    mapping_.ignoredColumns};
    if (const auto header = currentChoice<HeaderChoice>(*header_); header != HeaderChoice::Automatic)
        data.format.hasHeader = header == HeaderChoice::Present;
    data.format.encoding = encoding_->currentData().toString().toStdString();
    for (const QString& name : classes_->text().split(u',', Qt::SkipEmptyParts))
        data.classes << name.trimmed();
    return data;
}

void DataForm::showTable(std::shared_ptr<const Table> table, std::vector<std::string> inputOfColumn) {
    const bool isNew = std::exchange(table_, std::move(table)) != table_;
    inputOfColumn_ = std::move(inputOfColumn);
    preview_->setRowCount(table_ ? static_cast<int>(std::min(table_->rowCount(), previewedRows)) : 0);
    preview_->setColumnCount(table_ ? static_cast<int>(std::min(table_->columnCount(), previewedColumns)) : 0);
    for (int row = 0; isNew && row < preview_->rowCount(); ++row) {
        const QStringList cells = table_->rowAt(row);
        for (int column = 0; column < preview_->columnCount(); ++column)
            preview_->setItem(row, column, new QTableWidgetItem(cells[column].left(60)));
    }
    for (int column = 0; column < preview_->columnCount(); ++column) {
        const bool isUsed = !inputOfColumn_.empty() && !inputOfColumn_[column].empty();
        const QString use = isUsed ? "→ " + toSingleLine(inputOfColumn_[column], 24)
                                   : (inputOfColumn_.empty() ? QString() : tr("not used"));
        preview_->setHorizontalHeaderItem(
            column, new QTableWidgetItem(toSingleLine(table_->titleOf(column).toStdString(), 24) + u'\n' + use));
        for (int row = 0; row < preview_->rowCount(); ++row)
            preview_->item(row, column)->setForeground(isUsed ? currentTheme().text : currentTheme().faintText);
    }
    preview_->resizeColumnsToContents();
}

} // namespace graft

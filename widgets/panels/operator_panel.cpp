#include "widgets/panels/operator_panel.h"

#include "model/document/document.h"
#include "model/graph/address.h"
#include "model/passes/json_values.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QTextBrowser>

namespace graft {
namespace {

/// ONNX's texts link to pages of its own site, and indent what is not code.
QString asMarkdown(const std::string& doc) {
    static const QRegularExpression link(R"(\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression indent(R"(^ {2,})", QRegularExpression::MultilineOption);
    QString text = toQString(doc).replace(link, "\\1");
    return (text.contains(u"```") ? text : text.remove(indent)).trimmed();
}

QString portsMarkdown(const QString& heading, const std::vector<OperatorSchema::Port>& ports) {
    QString text = ports.empty() ? QString() : "\n\n#### " + heading;
    for (const OperatorSchema::Port& port : ports) {
        const QStringList arities{{}, Tr::tr("optional"), Tr::tr("any number")};
        QStringList facts{arities[static_cast<int>(port.arity)], port.typesText()};
        facts.removeAll(QString());
        text +=
            formatMessage("\n\n**%1** *(%2)*  \n%3", port.name, facts.join("; "), asMarkdown(port.doc).simplified());
    }
    return text;
}

QString schemaMarkdown(const OperatorSchema& schema) {
    QString text =
        formatMessage("### %1\n\n*%2*\n\n%3", schema.name,
                      schema.isContrib ? formatMessage(Tr::tr("%1, defined by ONNX Runtime"), domainName(schema.domain))
                                       : formatMessage(Tr::tr("%1, unchanged since opset %2"),
                                                       domainName(schema.domain), schema.since),
                      asMarkdown(schema.doc));
    text += portsMarkdown(Tr::tr("Inputs"), schema.inputs) + portsMarkdown(Tr::tr("Outputs"), schema.outputs);
    if (!schema.attributes.empty())
        text += "\n\n#### " + Tr::tr("Attributes");
    for (const OperatorSchema::AttributeSpec& attribute : schema.attributes) {
        QStringList facts{attributeKindNames().value(static_cast<int>(attribute.kind), Tr::tr("other"))};
        if (attribute.isRequired || !attribute.fallback.isEmpty())
            facts << (attribute.isRequired ? Tr::tr("required")
                                           : formatMessage(Tr::tr("default %1"), attribute.fallback));
        text += formatMessage("\n\n**%1** *(%2)*  \n%3", attribute.name, facts.join("; "),
                              asMarkdown(attribute.doc).simplified());
    }
    return text;
}

} // namespace

OperatorPanel::OperatorPanel() : page_(new QTextBrowser) {
    page_->setObjectName("operatorDoc");
    page_->setAccessibleName(tr("Operator documentation"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(page_);
}

void OperatorPanel::documentChanged() {
    if (document()) {
        subscribe(document()->selection(), &Selection::changed, [this] { onSelectionChanged(); });
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { onSelectionChanged(); });
    }
    onSelectionChanged();
}

void OperatorPanel::onSelectionChanged() {
    const ItemRef* item = document() ? document()->selection().single() : nullptr;
    const NodePtr node = item && item->kind == ItemRef::Kind::Node
                             ? scopesOf(*document()->model(), item->graph).front()->findNode(item->node)
                             : nullptr;
    showOperator(node ? node->domain : std::string(), node ? node->opType : std::string());
}

void OperatorPanel::showOperator(const std::string& domain, const std::string& opType) {

    const bool isReady = document() && document()->model();
    const OperatorSchema* schema = isReady
                                       ? document()->live().latestAnalysis()->schemas.find(
                                             opsetsAt(*document()->model(), document()->shownGraph()), domain, opType)
                                       : nullptr;
    page_->setPlaceholderText(opType.empty() ? tr("Select a node to read about its operator.")
                                             : tr("ONNX has no documentation for this operator."));
    if (const QString text = schema ? schemaMarkdown(*schema) : QString(); std::exchange(shown_, text) != text)
        page_->document()->setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                                 QTextDocument::MarkdownNoHTML);
}

} // namespace graft

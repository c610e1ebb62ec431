#include "app/cli/command.h"
#include "model/layout/layout_builder.h"
#include "model/runtime/analysis.h"
#include "widgets/canvas/card_fonts.h"
#include "widgets/canvas/graph_export.h"

namespace graft::cli {
namespace {

Report render(const Call& call) {
    const QString output = call.outputPath();
    if (!isGraphImagePath(output))
        throw CallError(Tr::tr("The name %1 must end in .svg, .png, .pdf or .dot."), output);
    call.job.helpers.layout.warmUp();
    call.job.helpers.runtime.warmUp();
    const ModelPtr model = share(call.openModel());

    ViewOptions options{.flow = call.arguments.isSet("horizontal") ? Flow::Right : Flow::Down,
                        .hideShapeArithmetic = call.arguments.isSet("hide-shape-arithmetic"),
                        .showEveryNode = call.arguments.isSet("show-every-node")};
    if (call.arguments.isSet("expand-all"))
        options.folding = FoldState();
    LayoutBuilder builder(canvasFonts().widths);
    GraphLayoutPtr graphLayout = builder.make(model, options, call.job);
    const bool isSlide = call.arguments.isSet("slide");
    if (isSlide && options.flow == Flow::Down) {
        options.flow = Flow::Right;
        const GraphLayoutPtr horizontal = builder.make(model, options, call.job);
        if (zoomOnSlide(horizontal->bounds) > zoomOnSlide(graphLayout->bounds))
            graphLayout = horizontal;
    }

    const auto analysis = share(analyze(*model, call.job));
    Report report;
    report.messages << graphLayout->warning
                    << (isSlide ? exportSlide({graphLayout, analysis, graphLayout->bounds}, output)
                                : exportGraphImage(*graphLayout, analysis->types, output));
    report.messages.removeAll(QString());
    report.json = {{"output", output},
                   {"cards", static_cast<qint64>(graphLayout->items.size())},
                   {"edges", static_cast<qint64>(graphLayout->wires.size())}};
    report.lines << formatMessage(Tr::tr("Wrote %1."), output);
    return report;
}

} // namespace

Command renderCommand() {
    return {"render",
            Tr::tr("Draws a model's graph."),
            {modelOperand()},
            {outputOption(Tr::tr("The image to write: .svg, .png, .pdf or .dot.")),
             {"expand-all", Tr::tr("Unfolds every block.")},
             {"horizontal", Tr::tr("Lets the graph flow from left to right.")},
             {"slide", Tr::tr("Fits the graph to a slide of 16:9, in the direction that suits it.")},
             {"hide-shape-arithmetic", Tr::tr("Leaves out the nodes that only compute shapes.")},
             {"show-every-node", Tr::tr("Draws constants and quantization nodes as cards.")}},
            render};
}

} // namespace graft::cli

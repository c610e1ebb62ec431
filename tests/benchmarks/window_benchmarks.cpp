#include "app/window/graph_page.h"
#include "app/window/main_window.h"
#include "model/graph/fragment.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/stage.h"
#include "tests/support/fixtures.h"
#include "widgets/canvas/canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>

namespace graft::bench {
void benchmarkFrames() {
    constexpr int zooms = 40;
    constexpr int framesAtEach = 15;
    const Stage stage;
    Canvas& canvas = stage.canvas();
    const GraphLayout& graphLayout = *canvas.graphLayout();
    const double least = canvas.camera().zoomToFit(graphLayout.bounds);
    std::vector<double> medians;
    double slowestZoom = 0;
    for (int step = 0; step <= zooms; ++step) {
        const double zoom = least * std::pow(Camera::maxZoom / least, step / double{zooms});
        std::vector<double> frames;
        for (int frame = 0; frame < framesAtEach; ++frame) {
            const QPointF center = graphLayout.items[graphLayout.items.size() / 2 + size_t{13} * frame].rect.center();
            frames.push_back(secondsOf([&] {
                canvas.moveCamera([&](Camera& camera) { camera.show(center, zoom * (1 + frame / 1000.0)); });
                canvas.repaint();
            }));
        }
        medians.push_back(median(frames));
        slowestZoom = medians.back() == std::ranges::max(medians) ? zoom : slowestZoom;
    }
    report(formatMessage("A frame of `llama_80l`, %1×%2 pixels, over %3 zooms", canvas.width(), canvas.height(),
                         zooms + 1),
           millisecondsText(medians) + QString::asprintf(" (at %.3g %%)", slowestZoom * 100));
}

void benchmarkEdits() {
    constexpr int rounds = 9;
    Stage stage;
    Document& document = stage.document();
    std::vector<double> edits;
    std::vector<double> undos;
    std::vector<double> unfolds;
    for (int round = 0; round < rounds; ++round) {
        const Step step{"add-loss", {{"score", allScores().at(round % 4).name}, {"output", 0}}};
        edits.push_back(stage.secondsToPicture([&] { document.apply(step); }));
        undos.push_back(stage.secondsToPicture([&] { document.history().undo(); }));
        const std::vector<GraphLayout::Frame>& frames = stage.canvas().graphLayout()->frames;
        const int block = frames[frames.size() * (round + 1) / (rounds + 1)].block;
        stage.secondsToPicture([&] { stage.canvas().setBlockOpen(block, false); });
        unfolds.push_back(stage.secondsToPicture([&] { stage.canvas().setBlockOpen(block, true); }));
    }
    report("`add-loss` to the new picture, `llama_80l`", millisecondsText(edits));
    report("Undo to the new picture", millisecondsText(undos));
    report("Unfolding one block to the new picture", millisecondsText(unfolds));
    document.view().setAllBlocksOpen(false);
    stage.settle();
    report("Unfolding all blocks to the new picture", QString::asprintf("%.1f ms", 1000 * stage.secondsToPicture([&] {
               document.view().setAllBlocksOpen(true);
           })));
}

void benchmarkHandEdits() {
    constexpr int rounds = 7;
    Stage stage(test::corpusModel("llama_32l"));
    Document& document = stage.document();
    const auto keyOf = [&](std::string_view opType, int round) {
        std::vector<std::string> outputs;
        for (const NodePtr& node : document.model()->graph->nodes) {
            if (node->is(opType))
                outputs.push_back(node->firstOutput());
        }
        return toQString(outputs.at(outputs.size() * (round + 1) / (rounds + 1)));
    };
    const std::vector<std::pair<QString, std::function<QJsonObject(int)>>> edits{
        {"set-attribute",
         [&](int round) { return QJsonObject{{"node", keyOf("Softmax", round)}, {"name", "axis"}, {"value", 2}}; }},
        {"add-node", [&](int round) { return QJsonObject{{"op_type", "Relu"}, {"after", keyOf("Sigmoid", round)}}; }},
        {"bypass", [&](int round) { return QJsonObject{{"nodes", QJsonArray{keyOf("Sigmoid", round)}}}; }},
        {"delete", [&](int round) { return QJsonObject{{"nodes", QJsonArray{keyOf("Sigmoid", round)}}}; }},
        {"rename", [&](int round) { return QJsonObject{{"from", keyOf("Softmax", round)}, {"to", "renamed"}}; }},
        {"change-op", [&](int round) { return QJsonObject{{"node", keyOf("Sigmoid", round)}, {"op_type", "IsNaN"}}; }}};
    for (const auto& [pass, optionsAt] : edits) {
        std::vector<double> pictures;
        std::vector<double> problems;
        for (int round = 0; round < rounds; ++round) {
            pictures.push_back(secondsOf([&, step = Step{pass, optionsAt(round)}] {
                document.apply(step, [](const QString& message) { qFatal("%s", qPrintable(message)); });
                stage.awaitPicture();
            }));
            problems.push_back(pictures.back() + secondsOf([&] {
                                   Stage::await([&] { return document.live().currentAnalysis() != nullptr; });
                               }));
            document.history().undo();
            stage.settle();
        }
        report(formatMessage("`%1` in `llama_32l`", pass),
               formatMessage("picture: %1; problems: %2", millisecondsText(pictures), millisecondsText(problems)));
    }
    const double before = residentMegabytes();
    for (int step = 0; step < 1000; ++step) {
        document.apply(
            {"set-attribute", {{"node", keyOf("Softmax", step % rounds)}, {"name", "axis"}, {"value", step % 2 + 2}}});
        stage.awaitPicture();
    }
    stage.settle();
    report(formatMessage("%1 undo steps of `llama_32l`", document.history().count()),
           QString::asprintf("%.0f MB", residentMegabytes() - before));
}

void benchmarkTensorWindow() {
    const test::SharedHelpers helpers;
    const test::Folder folder;
    const Stage stage(
        folder.save("large.onnx", test::applied(emptyModel(), "add-weight",
                                                R"({"name": "w", "shape": [10000, 10000], "fill": "uniform"})")));
    stage.page().showTensor(stage.document().model()->graph->id, "w");
    auto* table = stage.page().findChild<QTableView*>("elementTable");
    const auto* statistics = stage.page().findChild<QLabel*>("statistics");
    QElapsedTimer sinceOpening;
    sinceOpening.start();
    Stage::await([&] { return table->verticalScrollBar()->maximum() > 0; });
    constexpr int frameCount = 60;
    std::vector<double> frames;
    frames.reserve(frameCount);
    for (int frame = 0; frame < frameCount; ++frame) {
        frames.push_back(secondsOf([&] {
            table->verticalScrollBar()->setValue(frame * 163);
            table->horizontalScrollBar()->setValue(frame * 97);
            table->viewport()->repaint();
        }));
    }
    Stage::await([&] { return statistics->text().contains("Zeros"); });
    report("A frame of a table of 100 million elements, while its statistics are computed", millisecondsText(frames));
    report("Those statistics", QString::asprintf("%.1f s", static_cast<double>(sinceOpening.elapsed()) / 1000));
}

} // namespace graft::bench

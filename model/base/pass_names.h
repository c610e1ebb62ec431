#pragma once

#include <QString>

/// The names of the passes that code outside model/passes refers to, as recipes spell them. A test checks that each
/// is registered.
namespace graft::pass_names {

inline constexpr QLatin1StringView addExplanation("add-explanation");
inline constexpr QLatin1StringView addGradients("add-gradients");
inline constexpr QLatin1StringView addInput("add-input");
inline constexpr QLatin1StringView addLora("add-lora");
inline constexpr QLatin1StringView addNode("add-node");
inline constexpr QLatin1StringView addOutput("add-output");
inline constexpr QLatin1StringView addPenalty("add-penalty");
inline constexpr QLatin1StringView addPreprocessing("add-preprocessing");
inline constexpr QLatin1StringView addSignal("add-signal");
inline constexpr QLatin1StringView addSpectrum("add-spectrum");
inline constexpr QLatin1StringView addTopK("add-top-k");
inline constexpr QLatin1StringView addWeight("add-weight");
inline constexpr QLatin1StringView bypass("bypass");
inline constexpr QLatin1StringView castInitializers("cast-initializers");
inline constexpr QLatin1StringView castTensor("cast-tensor");
inline constexpr QLatin1StringView changeOp("change-op");
inline constexpr QLatin1StringView connect("connect");
inline constexpr QLatin1StringView connectOutput("connect-output");
inline constexpr QLatin1StringView deleteItems("delete");
inline constexpr QLatin1StringView denseNetwork("dense-network");
inline constexpr QLatin1StringView dequantize("dequantize");
inline constexpr QLatin1StringView duplicate("duplicate");
inline constexpr QLatin1StringView editLoss("edit-loss");
inline constexpr QLatin1StringView extract("extract");
inline constexpr QLatin1StringView fillTensor("fill-tensor");
inline constexpr QLatin1StringView fixDims("fix-dims");
inline constexpr QLatin1StringView keepBranch("keep-branch");
inline constexpr QLatin1StringView lowerContribOps("lower-contrib-ops");
inline constexpr QLatin1StringView importOpsets("import-opsets");
inline constexpr QLatin1StringView inEveryBlock("in-every-block");
inline constexpr QLatin1StringView inferenceMode("inference-mode");
inline constexpr QLatin1StringView inputToWeight("input-to-weight");
inline constexpr QLatin1StringView insertTranspose("insert-transpose");
inline constexpr QLatin1StringView liftMlOps("lift-ml-ops");
inline constexpr QLatin1StringView makeNamesUnique("make-names-unique");
inline constexpr QLatin1StringView merge("merge");
inline constexpr QLatin1StringView paste("paste");
inline constexpr QLatin1StringView prefixNames("prefix-names");
inline constexpr QLatin1StringView quantize("quantize");
inline constexpr QLatin1StringView refreshShapes("refresh-shapes");
inline constexpr QLatin1StringView removeLayer("remove-layer");
inline constexpr QLatin1StringView removeLoss("remove-loss");
inline constexpr QLatin1StringView rename("rename");
inline constexpr QLatin1StringView reorder("reorder");
inline constexpr QLatin1StringView replaceHead("replace-head");
inline constexpr QLatin1StringView replaceModel("replace-model");
inline constexpr QLatin1StringView replacePattern("replace-pattern");
inline constexpr QLatin1StringView retype("retype");
inline constexpr QLatin1StringView setAttribute("set-attribute");
inline constexpr QLatin1StringView setCell("set-cell");
inline constexpr QLatin1StringView setInfo("set-info");
inline constexpr QLatin1StringView setNode("set-node");
inline constexpr QLatin1StringView setShape("set-shape");
inline constexpr QLatin1StringView setTensor("set-tensor");
inline constexpr QLatin1StringView setTensors("set-tensors");
inline constexpr QLatin1StringView setTrainable("set-trainable");
inline constexpr QLatin1StringView simplify("simplify");
inline constexpr QLatin1StringView sortNodes("sort-nodes");
inline constexpr QLatin1StringView transposeIo("transpose-io");
inline constexpr QLatin1StringView weightToInput("weight-to-input");

} // namespace graft::pass_names

#pragma once

namespace graft::bench {

// Of whole processes.
void benchmarkOpening();
/// Of the models in the folder that GRAFT_REAL names.
void benchmarkExports();
void benchmarkEvaluating();
void benchmarkAgainstDot();
void benchmarkScaling();
void benchmarkWeights();
void benchmarkCellEdits();
void benchmarkSettingShapes();
void benchmarkRewriteGrowth();
void benchmarkVerdicts();
/// Beside those of onnxslim and onnxsim that are on the PATH.
void benchmarkSimplifying();
void benchmarkGradients();
void benchmarkTrainingMemory();
/// Beside the PyTorch of the python3 on the PATH.
void benchmarkTrainingSteps();
void benchmarkNewHeads();
void benchmarkRecurrentTraining();
void benchmarkExplaining();
void benchmarkDeployment();

// Inside a window of this process.
void benchmarkFrames();
void benchmarkEdits();
void benchmarkHandEdits();
void benchmarkTensorWindow();
void benchmarkRepeatedRuns();
void benchmarkTables();
void benchmarkSamples();
void benchmarkLossSlider();
void benchmarkCancelling();
void benchmarkPlayground();

} // namespace graft::bench

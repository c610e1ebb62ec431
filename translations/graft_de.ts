<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>It is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .npz archive could not be put together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A helper program sent a message that makes no sense; it may be of another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its axis is computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input has no such axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no outputs. Name a value with the option &apos;output&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no output %1. Counted from 0, the outputs are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has several outputs: %1. Choose one with the option &apos;output&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no library of custom operators that it can use: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ONNX library cannot parse the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program was restarted, and the training is lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::Canvas</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is empty. Drag an operator here from the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::CanvasInput</name>
    <message>
        <source>Double-click to fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to unfold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to go to the other end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::DataForm</name>
    <message>
        <source>File for all inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table, an .npz keyed by input name, or one of ONNX&apos;s test-data folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and archives (*.csv *.tsv *.txt *.npz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a test-data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header: automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator: automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark: automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the selected columns feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected columns feed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share all out automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class names for 0, 1, 2…, if not in alphabetical order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::DiffDialog</name>
    <message>
        <source>Older version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running both…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have no output in common.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::DiffView</name>
    <message>
        <source>Changes on the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>− removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>~ changed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::Docks</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run/Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::Document</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the edits were made, and they were replayed on it as it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits were replayed up to the one that failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery files are kept, and will be offered again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crash could now lose your edits, so save them soon. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the work under way to end, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was changed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit was not made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe was not applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1, but other tools may refuse it. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::FileNotice</name>
    <message>
        <source>Hide this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has deleted %1. Saving writes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 or its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload and replay my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::GraphPage</name>
    <message>
        <source>Main graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::HistogramPlot</name>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file for all inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InspectorPanel</name>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::JobLane</name>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a lesson in the Learn menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::LiveCheck</name>
    <message>
        <source>Models with over %1 of weights run only on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models with over %1 nodes wait for a first run on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last run took over %1 s, so runs are now on request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::LossDialog</name>
    <message>
        <source>Add loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each sample a &amp;weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the other outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new output; the model has no loss yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight &amp;input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;cale:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise only the loss and the scored output stay, and what is then unused is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores the tensor behind the ZipMap: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalties (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no output to score. Select a node or an edge first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight input needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.lesson.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2 – Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::MergeDialog</name>
    <message>
        <source>What feeds its inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::NumberField</name>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::OperatorPanel</name>
    <message>
        <source>Operator&apos;s documentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node to read about its operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX has no documentation for this operator.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::OperatorTimePlot</name>
    <message>
        <source>Time by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds, by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all others</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::OptionsForm</name>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::OutlineModel</name>
    <message>
        <source>Trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PalettePanel</name>
    <message>
        <source>Operator, or domain.Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add, or drag onto an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function of this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator of a custom domain.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PassDialog</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PassList</name>
    <message>
        <source>Search the rewrites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places that it would change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PenaltyDialog</name>
    <message>
        <source>Add penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add loss…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A penalty is added to a loss, and this model has none yet. Add both in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;for each ticked tensor &lt;i&gt;w&lt;/i&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no loss to add a penalty to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one tensor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PenaltyModel</name>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1 (α)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 (β)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coefficient must be a number that is not negative, so &apos;%1&apos; was not taken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::PenaltyTable</name>
    <message>
        <source>Filter by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the pass lift-ml-ops, as a step of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model keeps weights in attributes, where no penalty can reach them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set all:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is no coefficient.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::RecoveryDialog</name>
    <message>
        <source>Unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log that cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft ended before these were saved. They come back with their history; their files stay as they are until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits of the ticked models will be gone for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ResultsView</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message>
        <source>Rewrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps this rewrite, so that the next one that you choose follows it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message>
        <source>Run on other inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the first NaN or infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>inputs from seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran in %1, on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::RunSurvey</name>
    <message>
        <source>Nothing could be measured: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring every node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search needs a model that loads, and its inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value before the failure has NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for NaN and infinity…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ScoreForm</name>
    <message>
        <source>L1 weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum over the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: one loss for each sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Score:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduction:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;1 weight:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a, the factor of the absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;2 weight:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b, the factor of the squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delta:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>δ, where the loss turns linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Epsilon:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ε, which keeps the logarithm finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class a&amp;xis:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis that k runs along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is greyed out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;i&gt;y&lt;/i&gt; is the output, &lt;i&gt;t&lt;/i&gt; the label, &lt;i&gt;i&lt;/i&gt; the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample has &lt;i&gt;m&lt;/i&gt; labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::SearchBox</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, operator, shape…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ShapeEditor</name>
    <message>
        <source>Dimension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last dimension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::SliceBar</name>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis %1: </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::SourceForm</name>
    <message>
        <source>Keep the proportions, and cut to size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: the file for all, or valid random values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File, table or pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the input&apos;s shape suggests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCHW: channels first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NHWC: channels last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, 2, 3  or  [[1, 2], [3, 4]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/255 for floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, or one for each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, or one for each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then divide by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file, or several pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays, tables and pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the input&apos;s values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::StepDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::StepPanel</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go forward to start at the first node, or click any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2:  %3  %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1:  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out:  %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::SummaryDialog</name>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply-adds are those of convolutions, matrix products and recurrent layers, with each named dimension counted as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::TensorBrowser</name>
    <message>
        <source>axis 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the statistics… %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitudes from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::TensorWindow</name>
    <message>
        <source>As &amp;real numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, quantized with %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::TextDialog</name>
    <message>
        <source>ONNX text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors of more than 64 elements are shown without their values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message>
        <source>Warning: the result is written, but is not valid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies a recipe&apos;s steps in order, and writes all or nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON file of steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to write. It may be MODEL itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not run the model before and after each rewrite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the weights to a data file beside OUT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The pass %2 mends this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every problem of a model, each with its node or value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not try whether ONNX Runtime loads the model, which reads all weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads data files outside the model&apos;s folder. Only for models that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs were not compared. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs, on the same inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists what differs between two models in structure and in weights, and how far their outputs differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The older model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not run the models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; is one too many. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the result as one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators (nodes: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainable tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms of the loss &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IR version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Producer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists a model&apos;s inputs, outputs, opsets, operators and trainable tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes numbers, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes an input&apos;s name, a &apos;=&apos; and a value, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dim takes a name and a size, such as batch=2, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs have no named dimensions, so &apos;%1&apos; cannot be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. They have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--generate takes one of %1, and up to two numbers after a colon; not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one number, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .npz keyed by input name, a table, or one of ONNX&apos;s test-data folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb, table, picture or folder of pictures for one input. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input&apos;s values, such as x=1,2,3 or x=[[1,2],[3,4]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a named dimension. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of all that is random; 0 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s columns for one input, by name or by number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names in the label column that stand for 0, 1, 2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s separator: , ; | tab or space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s decimal mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where pictures have their channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives pictures as blue, green, red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps pictures&apos; proportions, and cuts them to size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies pixels; 1/255 by default for floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is then subtracted: one number, or one for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then divides them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed takes a whole number, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s execution provider; CPU by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library of custom operators to load, and so to execute. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ONNX Runtime has no provider &apos;%1&apos;, only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no library %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every pass with its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the rewrites as a Markdown table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png, .pdf or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a model&apos;s graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture to write: .svg, .png, .pdf or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfolds every block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the graph flow from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the nodes that only compute shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. The nearest name is &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with the expected values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .npz to write the outputs to, by their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An intermediate value to give as well. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a test-data folder with the outputs that are expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relative tolerance for --expect; 1e-3 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The absolute one; 1e-7 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the first node that gives NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the time by operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a model, and prints its outputs. Inputs that are not given are generated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the data to train on with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model with its new weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes through the data; 100 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows for each step; 10 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sgd by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0.01 by default, and 0.001 for Adam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate falls with the epochs; constant by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the rows to hold out, such as 0.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight to leave as it is. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from weights drawn from the seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output to minimise, if there are several losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the runtime; one on each core by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the model without its loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes one step of training as a model of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a model that has a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A helper program got a request that it does not know; it may be of another version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft, an editor for ONNX models. Without a command, it opens its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models and lessons to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the window once the graph is painted, then quits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes --screenshot wait for the shapes, the check and the run too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light or dark, for this time only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes --screenshot report as one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. The nearest command is &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for the commands that need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Saving replaces that version; Save As keeps both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX text (*.onnxtxt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX as JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX as textproto (*.textproto)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the history as a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a recipe or a parameter replacement file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz source (*.dot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the edge into a node to disconnect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete with all that &amp;only it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me the value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the o&amp;perator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a &amp;Transpose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an &amp;input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it an &amp;output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an o&amp;utput…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an input&apos;s &amp;shape…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose t&amp;he input or output…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reorder inputs and outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Extract a part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mer&amp;ge a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefi&amp;x names…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a weight…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cast…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import several by name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the selected, or all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn into an in&amp;put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn into a &amp;weight…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save with external &amp;data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;pply a recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;history as a recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;loss…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;penalty…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;write…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;gradients…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as &amp;trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as &amp;not trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold all blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold to the o&amp;verview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold the selected &amp;block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fol&amp;d around the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide &amp;shape arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace what feeds and follows the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Horizontal flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator &amp;family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Multiply-adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gradient norm, while training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of &amp;zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As O&amp;NNX text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on &amp;other inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;vider and custom operators…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with expected outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the first &amp;NaN or infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin or unpin the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language is used from the next start on. The translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot look at values inside a %1 node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body of &apos;%1&apos; has too few outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a subgraph or a function, Graft can only show tensors whose type is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing calls this function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the shape of &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows from the rule of %1 for &apos;%2&apos; and its other inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeated along a new axis of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretched from 1 to %1 on axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  &apos;%1&apos; (%2) is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used for every element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works element by element, and keeps its inputs&apos; shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broadcasts: its inputs&apos; shapes line up from the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 and %3: the shared size %4 is summed away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  %1 rows come from &apos;%2&apos;, and %3 columns from &apos;%4&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the batch, and its weight gives it %2 channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the batch and the %2 channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × stride %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / stride %2, rounded up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 − 1) × stride %2 + kernel %3 − padding %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Axis %1: %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Axis %1 goes from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no axes, and noop_with_empty_axes: it reduces nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and leaves each with size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and drops them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose reorders the axes of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Axis %1 (%2) was axis %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concat joins %1; their sizes add up on axis %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape keeps the elements of %1 in order, and takes its shape from the values of &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten multiplies the sizes of %1 before axis %2, and those from there on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gather replaces axis %1 of %2 by the shape of its indices, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand broadcasts to the shape that &apos;%1&apos; holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeeze drops axes of size 1 from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsqueeze adds axes of size 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape gives one number for each axis of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the shape of the tensor in the %1 node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows from what the subgraphs of the %1 give out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets its shape from the values that it reads, and not from their shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changes the sizes of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is axis %2 of the input &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape is that of the stored tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model declares this shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model declares this shape. A name stands for a size that the caller chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value comes from outside this graph, and keeps its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite among %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NaN among %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 infinite among %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; gives %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comes from another node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 of &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input %1 comes from another node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the defaults of its attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the function %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same in structure and in weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Weights: %3 → %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first model does not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second model does not run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run did not come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click the weight to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed by %1, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 changed, by up to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the model at present.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the class &apos;%2&apos; is number %3, and the model&apos;s classes are 0 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the class is missing (&apos;%2&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is none of the classes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 classes, and the model has %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the class %2 is not among the model&apos;s %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a 1 at the class that the column &apos;%2&apos; names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is left to feed an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It has no column &apos;%1&apos;, only the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped the index column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has one column too many. The first may be an index, or the last a label: ignore one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column left for &apos;%1&apos;, so that is generated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs &apos;%1&apos; and &apos;%2&apos; have no column of their name. Say which columns feed them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 may each be the label. Ignore one, or say which it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has one column too many. &apos;%1&apos; may be an index, or &apos;%2&apos; a label: ignore one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only pictures can come from several files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. It has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed values</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 has no input_0.pb, and no test_data_set_0 with one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 has %2 inputs, and the model takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No array of %1 is named like an input, such as &apos;%2&apos;. It has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds one value, and the model has %2 inputs to feed. Give it to one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 as in the data, and not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket is closed that was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One list has %1 items, and another beside it %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a %1, which only a .pb file can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1, and the values have the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read &apos;%1&apos; as %2, from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converted &apos;%1&apos; from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets do not make a shape: lists and values stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 is not filled by %n value(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; would have the shape %2, which is too large to generate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot generate values of type %1 for the input &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 has no pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the picture %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1, which is not the shape of a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1, which as %2 has %3 channels. A picture has 1, 3 or 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 numbers to normalise with, for %2 channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 pictures, and has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the shape of a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deviation must not be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; is %n picture(s) at %2 × %3, as %4 in %5, with pixels times %6.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The other %1 pictures are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first row counts 0, 1, 2…, as pandas numbers columns. Say whether it has a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, which rows of %n value(s) do not fill.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The model takes %1 rows at a time, and the table has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class %3, and the model&apos;s classes are 0 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no input with a row for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has nothing for the input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so all samples count the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, and &apos;%3&apos; has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot train on values of type %1, as &apos;%2&apos; has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; to freeze. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs and the batch size must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate must be positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share for validation must be at least 0, and below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss %1, accuracy %2 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few of the %1 rows are left to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the batch size is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training diverged in epoch %1, and keeps the last good weights. %2 A lower learning rate may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for its input %1, &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank of &apos;%1&apos; is not known. simplify, or a shape for each input, may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may run in training mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlined the functions first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only floats have gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for it. The rewrite lift-ml-ops may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; lies on the way to the loss. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss does not change with %1, or only in steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss does not change with %1, or only in steps, so that gradient is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; stands between it and the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss does not reach this weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for its reduction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient through its statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its padding depends on sizes that are not fixed. set-shape would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel or the channels of &apos;%1&apos; have no fixed size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft has no gradient for a Resize that crops, or keeps the aspect ratio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; has no subgraph &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no &apos;%1&apos;. A subgraph&apos;s path is pairs of a node and an attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the output &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot make values of type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot make a tensor of type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complex numbers do not fit the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At element %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses opset %1, and this needs opset %2 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is recursive, which ONNX forbids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions call each other more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its functions expanded, the model has more than %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph with sparse initializers cannot be inlined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>sparse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scale for each block of %1 on axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scale for each of %1 channels on axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element %1 is NaN, which cannot be quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1 at byte %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1 after it was opened, so its weights can no longer be read. Reload it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values and %2 indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor lies outside its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; at present.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor does not hold the elements of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>billions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 K</source>
        <comment>thousands</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scalar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off, or is no TensorProto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name must end in .npy, .npz, .pb or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in .npy, .npz, .pb or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an .npz file can hold several tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to a Hugging Face cache. Save it under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another decimal mark than the rest of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The external data&apos;s %1 is &apos;%2&apos;, which is no number of bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file %1 is outside the model&apos;s folder, so it is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has the impossible shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data file %1 is cut off: it has only %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is marked as external, but no file is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is marked as external, but is also stored in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at line %3, column %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a JSON object with &apos;format_version&apos; and &apos;steps&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the name &apos;%2&apos; is past the limit of %3 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, &apos;%2&apos; is past the limit of %3 dimensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nests its subgraphs or types too deeply, at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 parts, at byte %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ONNX model: it looks like %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no graph: it is cut off, or is not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off: it ends after %2 bytes, in the middle of the part that starts at byte %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2, or is not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with &apos;git lfs pull&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax; give the file the suffix .onnxtxt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX&apos;s textproto form; give the file the suffix .textproto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an HTML page or XML; the download may have failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON text; if that is a model, give the file the suffix .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PyTorch checkpoint; export it with torch.onnx.export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ZIP archive, such as a PyTorch checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Python pickle, such as an older PyTorch checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TensorFlow Lite (TFLite) model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own .ort format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GGUF file, which holds weights but no graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an HDF5 file, such as a Keras model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gzip archive; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lone tensor, which can be a model&apos;s input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off in its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no plain array of numbers or strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which Graft does not load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type &apos;%1&apos; has no counterpart in ONNX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off: it has too few bytes for the shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off, or is no .npz archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the array &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no NumPy arrays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights are in %1, which must stay beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The saved model still refers to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: even without its weights the model is over ONNX&apos;s limit of 2 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no text. Save the table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no rows of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may have a decimal mark or a separator of thousands. Say which the decimal mark is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of its lines have fewer than the %1 cells of the first ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs one number or text for each key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1. It is cut off, or holds no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program %1 crashed or was killed. The next job starts a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program %1 ended with status %2. The next job starts a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program %1 cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program %1 took too long, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The helper program %1 no longer answered, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the graph is placed without Graphviz. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identical blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identical to</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no element type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have one condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a newer Graft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, since verification is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step changes the model&apos;s results. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which nothing else tells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Store shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the inferred type of every intermediate value into the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops the declared types of intermediate values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip doc strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops all doc strings, and PyTorch&apos;s stack traces, which may hold private paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlined, the functions would have over %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The functions call themselves, or nest deeper than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No function is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each call of a local function by the function&apos;s nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two nodes share a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Name the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every node a name of its own, after its operator if it has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make node names unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a suffix to repeated node names, which ONNX Runtime refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also name the nodes that have no name, after their operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the model is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove unused parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops the nodes, weights and functions that no output needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes cannot be sorted: &apos;%1&apos; is part of a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes are sorted already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sort the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft converts to the opsets from %1 to %2, and not to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is at opset %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be taken to opset %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Went from opset %1 to %2, with %n node(s) whose operator has another version there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Raised the IR version to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to opset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the model up or down to another opset. An operator that it lacks is spelt out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the standard domain, from 7 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; reaches %3, which overflows float16, though the CPU runtime would hide that. Name it and the nodes that read it in keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all intermediate values could be checked against the range of float16: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; keeps its type, since squares overflow float16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node or operator is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All floats are %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type for all floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives all floats another type. For float16 it also checks the range of every intermediate value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep inputs and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They keep their types, with Casts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes or operators that go on computing in their old type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error to allow, as a share of an output&apos;s largest magnitude; 0.02 with float16, and otherwise 0.0001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX does not define it by simpler operators, or needs types for that which are not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX defines it by operators that need opset %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX has no operator &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no such operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite reductions, Expand and Trilu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which ones; by default all but the most common, such as Relu and Softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sqrt, Log and Exp take no integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes numbers, and ConstantOfShape of opset 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length is not positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before opset 11 that takes a fixed and moderate length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last axis of its input is not known to be 1 or 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no DFT or STFT node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower DFT and STFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns them into real arithmetic, for runtimes without FFT or complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input %1 is computed, and at opset %2 has to be a constant. simplify may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before opset 16 it places its samples otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset 8 it has a batch axis, and later it has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before opset 13 there is only one scale for a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before opset 11 it takes only scales, asymmetric coordinates and rounding down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; cannot become an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 it has no attribute %2 = %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 it has no input %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 it takes no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 it gives no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 it has fewer outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset %1 has no such operator, and Graft no way to spell it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is a %2, which no Cast can keep as it is. Set keep_io to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of &apos;%1&apos; is not known, so it cannot be converted. Declare it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No weight was quantized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Left %1 alone. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is fewer elements than min_elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is listed as an input, or the opset is below 7. simplify or convert-opset would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That holds NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize weights to int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores the weights of layers and embeddings in 8 bits, with a scale for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller weights stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error to allow, as a share of an output&apos;s largest magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 inputs, and the replacement takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 outputs, and the replacement gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no %1 node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace an operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each node of an operator by another model, with inputs and outputs bound by position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Gelu, or com.microsoft.Gelu for that domain alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this block takes floats with at least one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block needs opset 11. The rewrite convert-opset takes the model there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the block&apos;s results outputs of the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal → magnitude and phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude and phase → signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the real signal that has this one-sided spectrum, without complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the bins on its last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the signal; 2 × (bins − 1) by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node needs an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1 of &apos;%2&apos; is not &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splice in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped the attribute &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped the input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped the output &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Relu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for ONNX&apos;s standard operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a node, by itself or spliced in after a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a domain that the model does not import yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that it reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for its outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node reads this value, and those that read it read the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to one input of this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That input&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to the graph&apos;s output of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a node another operator, and keeps the inputs and attributes that still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part also needs the input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the part of the model between some values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the part starts; by default, at the model&apos;s inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it ends; by default, at the model&apos;s outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight needs a number for each dimension, and &apos;%1&apos; is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shape is not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no input or output &apos;%1&apos; with a declared type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retype %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values to reorder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a weight already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 into a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a graph around this one, and is edited there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 into an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a name for each dimension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number for each dimension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node that is to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of that node&apos;s input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an input to the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an initializer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposes an intermediate value, with its type and shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value to expose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares another type or shape for an input or an output. It changes no constants; set-shape does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder inputs and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the inputs and the outputs in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In their new order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn an input into a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces an input by an initializer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a weight into an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces an initializer or a Constant by an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raised the opset of &apos;%1&apos; from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opsets of &apos;%1&apos; are %2 and %3, and these operators changed in between: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the other model&apos;s input &apos;%3&apos; takes %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other model has no input &apos;%1&apos;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two values are connected to the input &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other model&apos;s &apos;%1&apos; is now &apos;%2&apos;, since the name was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The other model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins another model to this one. The outputs that feed it are no longer outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each output of this model, the input of the other that it feeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds another model&apos;s nodes and weights. Its inputs read the values of the same names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds copies of nodes, with copies of their weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast &apos;%1&apos; from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the domain &apos;%1&apos; at version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast mistyped initializers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casts each initializer to the type that its declaration or its reader wants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh declared shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declares outputs and intermediate values as inference finds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add missing opset imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports each domain that a node uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of &apos;%1&apos; must be a whole number from 1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the import has changed; no operator was converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the opset imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts by key; null removes an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the model&apos;s information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the doc string, the producer, metadata and opset imports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX requires one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s doc string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that made the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Producer&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That program&apos;s version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of ONNX&apos;s file format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions by domain; null removes an import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no attribute &apos;%1&apos; to remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;. It has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a dense initializer nor a Constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no slot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another node is named &apos;%1&apos; already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the %1 node &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot have %1 outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed only where neither the operator nor the value tells it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or removes one attribute of a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, a text or a list; nothing to remove the attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a node&apos;s name, doc string, metadata or number of outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its doc string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many outputs it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no input or initializer &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no output &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and what feeds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no input to pass on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; cannot be bypassed, since its output &apos;%3&apos; is used too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes nodes, inputs, initializers and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs and initializers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are no longer to be outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With what feeds them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also the nodes and weights that nothing else needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes nodes, and passes each one&apos;s first computed input on to its readers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subgraph had a value of its own named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix names with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames a value wherever it is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its present name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other value may have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a prefix before the name of every value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs and outputs get it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is named &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no &apos;%1&apos; there. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the target &apos;%1&apos;, an operation takes exactly one of: %2. This one has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>onnx2tf&apos;s permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What of the node is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One operation of an onnx2tf parameter replacement file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the input, output or attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a constant input or an attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transposes the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transposes the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; follows, and is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no tensor input &apos;%1&apos;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proved, since the original model does not run either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape cannot be %1: %2 stands in the way. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape cannot be %1: the results at the old size would change. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model runs at the old size, with the same results, and at another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model runs with that shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an input&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes an input&apos;s shape, and the constants and declared shapes that follow from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; comes out as %2, which is not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: at the other size, %1 fails if its branch is taken. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: in a batch of %1, the first row of &apos;%2&apos; is not what that sample gives alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constant; normal or uniform random numbers; or the range 0, 1, 2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant, the deviation, the bound, the step or the factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For random numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot scale complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the shape %2, but the new values have the shape %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias that goes with &apos;%1&apos; could not follow a new scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale of &apos;%1&apos; is not its own, so it cannot be refitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refitted &apos;%1&apos;. The ranges of the activations stay as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantized &apos;%1&apos; with %2. The largest rounding error is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not quantized with a stored scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values for &apos;%1&apos; are %2, and were converted to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. Choose one of %3 with the option &apos;key&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a &apos;file&apos; or &apos;values&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No array of %1 is named like a weight of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no weights named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The index %1 lies outside the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &apos;value&apos; takes one element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped to %1, an error of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounded to %1, an error of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An initializer, or a Constant&apos;s output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the values of a quantized weight go through its scale and zero point. By default, floats do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refit the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a quantized weight&apos;s scale so that nothing is clipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a weight&apos;s elements from a file or a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb or .csv file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list, flat or nested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which array of an .npz; by default the one named like the weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow another shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the weight take the shape of the new values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each weight for which an .npz file has an array of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .npz file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets one element of a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position on each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a weight with a constant, random numbers or a range, or scales it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores a weight in another type. Refuses values that do not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no order of the axes of &apos;%2&apos;, which is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; goes from [%2] to [%3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be either an input without an initializer, or a computed output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of the axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before one of its inputs, or after one of its outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose an input or output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output becomes the old one transposed; an input is then fed as the old one transposed. The name stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a Transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a Transpose before or after a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of that input or output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect %1 to the output %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a node&apos;s input read a value, or nothing. Refuses a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is to read; nothing to disconnect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes an output of the graph give another value, under its own name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of the subgraph or function to edit; the main graph by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s first output, or its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s first output, or its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;: the graph has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another value is named &apos;%1&apos; already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not computed by a node of this graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lists of values differ in length: %1 does not fit the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a number nor a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor needs a &apos;type&apos; and &apos;values&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a flat list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes one value, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subgraph starts empty, as {}, and is then edited in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft cannot set an attribute of its type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; cannot be %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Its attributes come from the function&apos;s caller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type depends on the function&apos;s caller; inline-functions would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of its input is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank of its input is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of sizes and names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or an index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object that gives each tensor&apos;s coefficients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;: this pass takes no options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is given twice, under two of its names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; cannot be %2. Did you mean &apos;%3&apos;? It takes: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the output or the name &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits it to these nodes, by their outputs or names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For training</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left the %1 node(s) %2 alone. %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; cannot be inferred, and a run does not tell it either. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe %1 has the unknown key &apos;%2&apos;. Did you mean &apos;%3&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe %1 has format_version %2, and this version of Graft reads only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the recipe %1, &apos;%2&apos; must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the recipe %1, step %2 must be an object that names its &apos;pass&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown pass &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded, it would take %1, and make the model larger than max_growth allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folding it would undo the quantization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime cannot compute it as a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores what follows from constants alone, unless that makes the model much larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its branch has sparse weights, or lies in a function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve If with a constant condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces such an If by the branch that it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold shape arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out Shape, Gather, Concat and their like, and keeps named dimensions dynamic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends a %1, which is an operator only from opset %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one node of its spelt-out formula, from opset 17 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Gelu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one node of its formula with Erf or with Tanh, from opset 20 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result of the layer before it has another use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of the layer before it are no constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fused weights would not be finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs in training mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its parameters are no constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its constant is not one number for each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse BatchNormalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves it into the Conv, ConvTranspose or Gemm before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Mul and Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves arithmetic with a constant for each channel into the Conv, ConvTranspose or Gemm before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gemm takes only matrices, and the MatMul before it has more axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pooling treats its own padding otherwise than the zeros of the Pad before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pad before it does more than its own pads could.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse MatMul and Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a product of two matrices and its bias into a Gemm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Pad and Conv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a Pad of zeros into the pads of the Conv after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge duplicate nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes a common subexpression once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge duplicate weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores equal initializers once. They can then no longer be trained apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants to initializers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns Constant nodes into initializers, where the graph can have those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Transposes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one Transpose of a run of them, or none if they cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Reshapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one node of a run of Reshape, Flatten, Squeeze and Unsqueeze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one Slice of a run of them with constant bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mask is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Identity and Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops Identity nodes, and Dropout nodes that do not train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove nodes without effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops a Cast, Reshape, Transpose, Slice, Pad or the like that changes nothing, and arithmetic with 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made constants of %n input(s) with a default.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The model has a loss, so its nodes and the trainable weights stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left %n initializer(s) alone that a caller can override; freeze_inputs makes constants of such.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes that folding one node may add to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes constants of the inputs that have an initializer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has a value &apos;%1&apos; already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no trainable tensor. Name values with the option &apos;wrt&apos;, or use the rewrite lift-ml-ops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raised the opset from %1 to %2, which the gradients need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value to differentiate. Several elements count as their sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights, inputs or other values; every trainable tensor by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add loss: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a label input, and an output that scores a value against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add penalty on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds L1 and L2 penalties to a loss that is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output to add to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks its input or its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers of its coefficients and intercepts do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No standard operator computes its transform %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers of its class labels and intercepts do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its norm %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is inside a subgraph or a function, whose result would change its type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; uses its maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift scikit-learn operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LinearRegressor, LinearClassifier, Scaler and Normalizer become standard operators, and their weights initializers that can be trained and penalised. ZipMap gives way to its tensor, under the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, or {name: β}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the output is compared with the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output or intermediate value to score. Needed when there are several outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the new output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the new input for the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a new input with one weight for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the samples&apos; losses are combined. The default depends on the score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For elastic: the factor of the absolute error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For elastic: the factor of the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For huber: the error at which the loss turns linear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For log: probabilities are clipped to [eps, 1 − eps].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For cross_entropy: the axis of the classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False leaves only the loss and the scored output, and removes what is then unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An existing loss to add this one to, for models with several heads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A factor for this loss, its penalties included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty of &apos;%1&apos; must be a number or {&quot;l1&quot;: α, &quot;l2&quot;: β}, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the penalty of &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score &apos;%1&apos; does not use the option &apos;%2&apos;, which belongs to &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no loss of Graft&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes off the losses, their labels and the gradients, which leaves a model for inference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of its input is not fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no Reciprocal or Sum node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Reciprocal and Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no initializer named &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and only float tensors can be trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark %1 as trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark %1 as not trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks initializers as trainable or not, overriding Graft&apos;s own choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initializers&apos; names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether they are to be trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of its recovery log: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be checked. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 items instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches, within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3. The first: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to compare an output with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is connected to %1 of this %2 node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initializer &apos;%1&apos; holds %2, but is declared as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared as %2, but works out as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Inputs: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; must be positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute &apos;auto_pad&apos; must be NOTSET, SAME_UPPER, SAME_LOWER or VALID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no execution provider &apos;%1&apos;, only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads opsets up to %1, and the model uses %2 as opset %3 defines it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime reads IR versions up to %1, so it ran a copy stamped with that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime reads opsets up to %1, so it ran a copy stamped with that opset. None of the model&apos;s operators changed between %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input of shape %1 cannot be reshaped to %2: the numbers of elements differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as ONNX text. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a model as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: this form cannot hold the model exactly, so save it as .onnx. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: only an .onnx file gets a data file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX checker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no outputs yet, so there is nothing to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime has no complex numbers, and &apos;%1&apos; is %2. Keep the real and the imaginary part on a last axis of 2, as DFT does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 at opset %2.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 for %3 at opset %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts at opset 7; the rewrite convert-opset takes the model there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rewrite convert-precision, to float32, would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cast to a wider type before the node, and one back after it, would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rewrite expand-ops or convert-opset may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes do not broadcast: lined up from the right, %1 meets %2, and neither is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first matrix has %1 columns and the second %2 rows; a product needs as many of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StringNormalizer needs the system&apos;s locale that its attribute names, en_US.UTF-8 by default, and that is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime does not know the operator %1 of the domain &apos;%2&apos;. Load the library that has it, or replace it with the rewrite replace-op.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into real arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 lies outside the axis, which takes %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 elements cannot take the shape [%2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts must have the same size on every axis but %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has %1 channels, and the kernels are made for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is smaller than the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1 of %2 takes %3, and this is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs %1 and %2 of %3 must have the same type, but this is %4 and &apos;%5&apos; is %6. A Cast would mend that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot copy weights to the temporary folder %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; holds values that Graft cannot check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is defined more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads &apos;%1&apos;, which no node, input or initializer provides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing computes the output &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is part of a cycle: it depends on its own output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes are not sorted: this one is listed before the node that computes &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;, which ONNX Runtime refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor holds %1 bytes, but %2 takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batches of the table give results of different shapes, which cannot be joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In batch %1 of the table: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the table ran as %1 batches, whose outputs are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original model runs, but the result does not. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, since the original model gives only NaN on these inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, since the model draws random numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is different.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; differs by %2 of its largest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first node that diverges is the %1 &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generated inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your data and on generated inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of two sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of one size, since the original ran on no other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs are identical on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs are the same on %1 (largest relative error %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but must not be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a penalty needs a float tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L1 coefficient of &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L2 coefficient of &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both coefficients of &apos;%1&apos; are zero, so its penalty would do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l1_weight and l2_weight are both zero, so the loss would always be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delta must be above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eps is %1, but must lie between 0 and 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss and the label each need a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss, the label and the sample weights need different names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A penalty cannot be added with the reduction &apos;none&apos;, which gives one loss for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss with the reduction &apos;none&apos; cannot be added to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis %1 does not exist: &apos;%2&apos; is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be added to &apos;%1&apos;: with the reduction &apos;none&apos; it holds one loss for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is no loss: it does not hold exactly one float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. Add a loss first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model now imports opset %1, which the loss needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model already had a value named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class, so this loss is always zero. For one logit, use bce_logits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ZipMap&apos;s output, so the tensor behind it, &apos;%2&apos;, is scored. A label is a class&apos;s position, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor is chosen for a penalty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At opset %1 this loss needs a fixed number of classes, and the model leaves it open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a term that this version of Graft does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer version of Graft wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no such output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer part of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s own loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × L1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × L2 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s record of its losses is ignored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record of the loss &apos;%1&apos; is stale, and is ignored: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no value named &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds labels or integers (%2), which have no gradient. Score the probabilities or logits that it comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a loss needs a float tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log loss takes probabilities of shape [N, k] or [N], and &apos;%1&apos; is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy needs an axis of classes, and &apos;%1&apos; is a scalar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For regression. Large errors count most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For regression with outliers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For regression: a mix of absolute and squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For regression: squared up to δ, and linear beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a classifier that gives probabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a classifier that gives logits, one for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For logits that each answer yes or no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn by Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graft %1, an editor for ONNX models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, this program comes under the GNU General Public License, version 3, and without any warranty.

Graft makes no network requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms to the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+wheel, Page Up, Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrolls along the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects a node, a weight&apos;s row or an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to the selection, or takes from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects with a rubber band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds or unfolds a block, or opens a subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click on a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the dot under a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a wire to an input or an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge, then Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnects it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a name, &apos;=&apos; and a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key = value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>domain = version</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open the subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View the values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an empty subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New weight…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose before…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose after…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With each named dimension counted as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no type. Did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a size nor a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only declare a shape…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as it has been since opset %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two nodes. Try a loss and a penalty on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two layers that give logits for three classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolutions on images of any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An If node with two subgraphs to look into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for no comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run is compared with an .npz keyed by output name, with one of ONNX&apos;s test-data folders, or in its first output with an .npy, a .pb or a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative tolerance:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute tolerance:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with expected outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values (*.npz *.npy *.pb *.csv *.tsv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution provider:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom operators:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library is a program: add only one that you trust. It serves this tab, until that is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a library of custom operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dylib *.dll)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs were not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NaN or infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archives (*.npz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX tensors (*.pb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training needs a loss. Choose Add loss… first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data to train on with Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start. To leave a weight as it is, freeze it in its context menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom operators</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::TrainForm</name>
    <message>
        <source>From random weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::TrainPanel</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trained model, without its loss…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One training step, as a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data, and building the gradients…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1, step %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 % near 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ValueDetails</name>
    <message>
        <source>Pin it, to watch it across edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::ValueWindow</name>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys, in order: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::WelcomePage</name>
    <message>
        <source>Graft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look into an ONNX model, graft on a loss or a rewrite, and see what it computes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or drop a file on this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft::WireDragger</name>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Nodes, values, initializers and opsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an ONNX graph is made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX model is a graph that says what to compute. Each card is a **node**: one use of an operator. This graph computes y = Relu(x·W + b).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the MatMul node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Inspector lists what the node reads and gives. The Documentation tab beside it has the operator&apos;s definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes are joined by names alone: one node gives a **value** a name, and others read that name. An edge is such a value, labelled with its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the edge from MatMul to Add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Run panel shows it for x = [1, 2]: it is [5, 2, −3]. Rest the pointer on the edge to read where its shape comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An **input** comes from the caller at each run. An **initializer** is a value stored in the file, such as a trained weight. It is drawn as a row of the node that reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the row of b, and change its first number to 10. Then close its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model ran again at once, and y now starts with 15. Ctrl+Z undoes any edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runtime computes each node once the values that it reads are there. You can watch that, node by node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F8 until you reach Relu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relu turned −2.5 into 0. Shift+F8 steps back. Close the panel when you have seen enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators change over time. A model imports an **opset**: a version number that fixes what each operator means. This model uses opset 21 of the standard domain, ai.onnx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the empty canvas, so that the Inspector shows the model. Then set its opset ai.onnx to 22.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still valid, because these three operators mean the same in both. Where one has changed, the nodes need converting as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a ConvTranspose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a node from nothing, and mend a bias of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph has an input, two weights and no node yet. ConvTranspose enlarges a picture: each pixel stamps a copy of the kernel, scaled by its value, onto the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click X. Then double-click ConvTranspose in the Palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new node reads X. It is marked, because it needs its kernels too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W has the shape 1×2×3×3: one input channel, two output channels, and kernels of 3×3 ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the dot under W onto the node, and drop on its input W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run gives out only what the graph names as an output, and there is none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any value can be made an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click the ConvTranspose node, and choose **Make it an output**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3×3 became 5×5, since (3 − 1) × stride 1 + kernel 3 = 5. The middle is 36: all nine stamps cover it, and 0 + 1 + … + 8 = 36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third input is optional: a bias, with one number for each output channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the dot under B onto the node&apos;s input B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the model is not valid. Read the problem in the Run panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B is int64, as happens when NumPy is given [0, 100] without a type. ONNX never converts by itself: X, W and B must all have the same type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Cast mistyped initializers** in the Run panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second channel is now the first plus 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The **strides** attribute sets how far apart the stamps land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the node, and set strides to 2, 2 in the Inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(3 − 1) × 2 + 3 = 7, and the output&apos;s declared shape has followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss, sample weights and penalties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a model say how wrong it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For three samples this model predicts −2.5, −4.5 and −6.5. The right answers, the **labels**, are −1, −2 and −3. A **loss** turns the errors into one number, which training makes small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the output Y, press **Add loss…**, and accept the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1.5² + 2.5² + 3.5² = 20.75. The loss is made of ordinary nodes, and the labels are one more input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far every sample counts the same. To weigh them, the loss has to be built differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the loss with Ctrl+Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is exactly as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Sample weights** are another input, with a factor for each sample. Here they are 1, 2 and 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the loss again, and this time tick the sample weights among its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 × 2.25 + 2 × 6.25 + 3 × 12.25 = 51.5. An error on the last sample now costs three times as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **penalty** adds the size of the weights to the loss, so that training prefers small ones. **L2** adds β Σ w², and pulls hardest on large weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the row of W, press **Add penalty…**, and accept the L2 coefficient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Run panel lists the term by itself: its coefficient times 1² + (−2)² = 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**L1** adds α Σ |w|. It pulls as hard on a small weight as on a large one, so it drives some to exactly zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another penalty on W, with an L1 coefficient of 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 0.5, the term is 0.5 × (1 + 2) = 1.5. A linear model with L2 is called ridge, with L1 lasso, and with both elastic net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reductions and noop_with_empty_axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes, keepdims, and a flag that does less than it says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A **reduction** combines the elements along some axes. Here x is [[1, −2, 3], [−4, 5, −6]], and ReduceSum adds along axis 1, so within each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the output sums.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is [[2], [−5]]. The reduced axis is still there, with size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute **keepdims** is 1 unless it is set. That lets the result broadcast against x, as in x − mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click ReduceSum, and set keepdims to 0 in the Inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis is gone: 2×1 became 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In newer opsets the axes are an input and not an attribute, so a graph can compute them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the row of axes, and change the 1 to 0. Then close its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the columns are added up: [−3, 3, −3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReduceSumSquare has no axes here. That means **all** axes, so squares is 1 + 4 + … + 36 = 91. The attribute **noop_with_empty_axes** makes it mean none. Do you expect x back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, and set noop_with_empty_axes to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives x², and not x. Only the reducing is skipped; the operator&apos;s other steps still happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So such a node is no Identity, and a tool that removes it changes the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the node selected, choose **Edit ▸ Change the operator…**, and make it ReduceL1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is |x|. Likewise ReduceL2 gives |x|, ReduceLogSum log x, and ReduceLogSumExp x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCHW, NHWC and editing weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a picture keeps its channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv takes pictures as **NCHW**: batch, channels, height, width. This one mixes red, green and blue into grey. Its input counts from 0 to 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the input image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In NCHW each colour is a plane of its own: 0 to 3 are red, 4 to 7 green, and 8 to 11 blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight has a factor for each colour. With 1, 0, 0 the model shows what it takes for red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the row of mix, choose **Weights ▸ Fill…**, and fill it with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now all of grey is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight of Conv has the axes: output channel, input channel, height, width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the row of mix, and set its first number to 1. Then close its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey is the red plane: 0, 1, 2, 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras, OpenCV and TensorFlow keep a pixel&apos;s colours together: **NHWC**. Such data would run without any error, and give nonsense. A Reshape cannot mend that, since the elements have to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click image, choose **Graph ▸ Transpose the input or output…**, and accept 0, 2, 3, 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same numbers are now read pixel by pixel, so red is every third: 0, 3, 6, 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Transpose now turns the caller&apos;s NHWC into the NCHW that Conv needs. The caller will want the result in the same layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose the output grey in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converters put such Transposes around every Conv, and then try to cancel those that meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude and phase, and back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Fourier transform without complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spectrum is complex, and runtimes have no complex numbers. They need none: the real part is the signal times a matrix of cosines, and the imaginary part the signal times one of sines. The signal is [0, 1, 3, 2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the edge of the real part, re.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re is [6, −3, 0, −3], and im is [0, 1, 0, −1]. ONNX&apos;s own DFT operator gives the same two parts, on a last axis of size 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair (re, im) is a point. Its distance from zero is the **magnitude**, and its angle the **phase**. The model turns both back into the signal, or should.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the output restored, and pin it with Ctrl+P.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pinned value stays in view across edits. This one is all NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One NaN spoils everything that is computed from it, so the place to look is the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **NaN** in the Run panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third frequency is silent, and im / re is 0 / 0. Atan(im / re) has a second fault: it gives (−3, 1) the angle of (3, −1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX has no Atan2, so this model has a function for it. It never divides by zero, and it turns the angle by π where re is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the dot under Atan2 onto the input of the Identity node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal is back, and the pin tells of the change. The second phase is 2.82, where Atan gave −0.32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hypot, Atan2 and Inverse are **functions**: small graphs that are stored in the model, and used like operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click Atan2 to look inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its edges show their values when clicked, as those outside do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If and Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs inside nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph has no cycles and no jumps. To repeat something, a **Loop** node holds a graph of its own, its **body**, and runs that again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the row **body** of the Loop node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body gets the number of the turn, a condition and the values carried over. It gives the condition and those values back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x = [0.5, 1] comes in as so_far. Whatever a turn gives out as doubled is the next turn&apos;s so_far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the output doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was computed three times: [1, 2], [2, 4] and [4, 8]. The Loop gives out the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An **If** node holds two graphs, and runs one of them. Branches have no inputs: they read values from outside by name, which the dashed edges show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back with **Main graph** above the canvas, and click the row **then_branch** of the If node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This branch scales the vector down if its largest element is over 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest element is 8 at present.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the output shrunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no value: the branch that is not taken is never computed. Where, unlike If, computes both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Loop ends after so many turns, or when its condition turns false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the main graph, double-click the row of times, and make it 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Loop gives [8, 16], so the other branch is taken, and y is [0.5, 1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradients are ordinary nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model computes y = x·w and loss = (y − label)². With x = 3, w = 2 and label = 2, the error is 4 and the loss 16. The **gradient** says how fast the loss grows with w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose **Graph ▸ Add gradients…**, and accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The violet nodes go through the graph backward, and w_grad is 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each forward node has backward nodes of its own. They take the gradient of its output, and give those of its inputs. That is the chain rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the Mul node that gives y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its backward node lights up. Since y = x·w, that multiplies the gradient of y by x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backward nodes have values like any others. They start from 1, which is how fast the loss grows with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F8 until you reach the node that gives w_grad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square turned 1 into 2 × 4 = 8, Sub passed that on, and 8 × x = 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training takes a small step against the gradient: with a learning rate of 0.05, w becomes 2 − 0.05 × 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click the row of w, and make it 0.8. Then close its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss fell from 16 to 0.16, and the gradient with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge against Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 shrinks all weights, and L1 drops the weak ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four samples have three features. The labels are 3 times the first, plus 0.4 and 0.2 times the others: one strong cause and two weak ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is 0, since W is 3, 0.4 and 0.2 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Ridge** adds β Σ w². Its pull fades as a weight nears 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the row of W, and add a penalty with an L2 coefficient of 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss now has two terms, which pull against each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Train panel takes its data from the Run panel, and changes nothing until you keep the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press **Start**, and then **Keep the weights**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W is about 1.5, 0.2 and 0.1: each was halved, and none is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Lasso** adds α Σ |w|. Its pull stays the same all the way to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo twice. Then add a penalty on W with an L1 coefficient of 4, and an L2 coefficient of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the histogram of W this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grey curve is the earlier run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W is about 2.5, 0 and 0: the strong cause lost little, and the weak ones are gone. They only tremble, by the size of one step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

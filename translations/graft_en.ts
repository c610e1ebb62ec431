<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>graft::BenchmarkPanel</name>
    <message numerus="yes">
        <source>The accuracy is that on %n sample(s).</source>
        <translation>
            <numerusform>The accuracy is that on %n sample.</numerusform>
            <numerusform>The accuracy is that on %n samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::FineTuneDialog</name>
    <message numerus="yes">
        <source>A new one, for %n class(es)</source>
        <translation>
            <numerusform>A new one, for %n class</numerusform>
            <numerusform>A new one, for %n classes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation>
            <numerusform>The table has %n row.</numerusform>
            <numerusform>The table has %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n sample(s).</source>
        <translation>
            <numerusform>There is %n sample.</numerusform>
            <numerusform>There are %n samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation>
            <numerusform>Only the %n selected node</numerusform>
            <numerusform>Only the %n selected nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation>
            <numerusform>graph of %n node</numerusform>
            <numerusform>graph of %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation>
            <numerusform>%n node ›</numerusform>
            <numerusform>%n nodes ›</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation>
            <numerusform>Renamed %n node.</numerusform>
            <numerusform>Renamed %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation>
            <numerusform>Removed %n node.</numerusform>
            <numerusform>Removed %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation>
            <numerusform>Removed %n initializer.</numerusform>
            <numerusform>Removed %n initializers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation>
            <numerusform>Removed %n function.</numerusform>
            <numerusform>Removed %n functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation>
            <numerusform>Sorted the nodes of %n graph.</numerusform>
            <numerusform>Sorted the nodes of %n graphs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation>
            <numerusform>Replaced %n %1 node.</numerusform>
            <numerusform>Replaced %n %1 nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation>
            <numerusform>Add penalty on %n tensor</numerusform>
            <numerusform>Add penalty on %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation>
            <numerusform>Not valid: %n error</numerusform>
            <numerusform>Not valid: %n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation>
            <numerusform>Valid, with %n warning</numerusform>
            <numerusform>Valid, with %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation>
            <numerusform>Removed %n node that only the other outputs needed.</numerusform>
            <numerusform>Removed %n nodes that only the other outputs needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation>
            <numerusform>%n node added</numerusform>
            <numerusform>%n nodes added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation>
            <numerusform>%n node removed</numerusform>
            <numerusform>%n nodes removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n item selected</numerusform>
            <numerusform>%n items selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n value</numerusform>
            <numerusform>%n values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation>
            <numerusform>Paste %n node</numerusform>
            <numerusform>Paste %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation>
            <numerusform>Duplicate %n node</numerusform>
            <numerusform>Duplicate %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation>
            <numerusform>Changed the constant sizes of %n node.</numerusform>
            <numerusform>Changed the constant sizes of %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation>
            <numerusform>%n value lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</numerusform>
            <numerusform>%n values lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation>
            <numerusform>Replace %n weight</numerusform>
            <numerusform>Replace %n weights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation>
            <numerusform>Copied %n node, weights included.</numerusform>
            <numerusform>Copied %n nodes, weights included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation>
            <numerusform>Computed %n time.</numerusform>
            <numerusform>Computed %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation>
            <numerusform>column %1</numerusform>
            <numerusform>columns %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, but each row has %n value(s).</source>
        <translation>
            <numerusform>The input &apos;%1&apos; takes %2, but each row has %n value.</numerusform>
            <numerusform>The input &apos;%1&apos; takes %2, but each row has %n values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation>
            <numerusform>Skipped %n line above the table.</numerusform>
            <numerusform>Skipped %n lines above the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation>
            <numerusform>%n output as expected.</numerusform>
            <numerusform>%n outputs as expected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation>
            <numerusform>%n output not as expected.</numerusform>
            <numerusform>%n outputs not as expected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shape %1 cannot be filled with %n value(s).</source>
        <translation>
            <numerusform>The shape %1 cannot be filled with %n value.</numerusform>
            <numerusform>The shape %1 cannot be filled with %n values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation>
            <numerusform>Line %1 has %n cell, and the other lines have %2.</numerusform>
            <numerusform>Line %1 has %n cells, and the other lines have %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation>
            <numerusform>Stored %n shape.</numerusform>
            <numerusform>Stored %n shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation>
            <numerusform>Stripped %n shape.</numerusform>
            <numerusform>Stripped %n shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which cannot be inferred.</source>
        <translation>
            <numerusform>Kept %n shape after custom operators, which cannot be inferred.</numerusform>
            <numerusform>Kept %n shapes after custom operators, which cannot be inferred.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation>
            <numerusform>Stripped %n doc string.</numerusform>
            <numerusform>Stripped %n doc strings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation>
            <numerusform>Inlined %n call.</numerusform>
            <numerusform>Inlined %n calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Converted from opset %1 to %2, which affects %n node(s).</source>
        <translation>
            <numerusform>Converted from opset %1 to %2, which affects %n node.</numerusform>
            <numerusform>Converted from opset %1 to %2, which affects %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation>
            <numerusform>Limited %n constant to ±65504, the range of float16.</numerusform>
            <numerusform>Limited %n constants to ±65504, the range of float16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation>
            <numerusform>Quantized %n weight, which saves %1. The largest error is %2, in &apos;%3&apos;.</numerusform>
            <numerusform>Quantized %n weights, which saves %1. The largest error is %2, in &apos;%3&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped the %1 node(s) %2. %3</source>
        <translation>
            <numerusform>Skipped the %1 node %2. %3</numerusform>
            <numerusform>Skipped the %1 nodes %2. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation>
            <numerusform>%1: %n place.</numerusform>
            <numerusform>%1: %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n input(s) with a default value into constants.</source>
        <translation>
            <numerusform>Turned %n input with a default value into constants.</numerusform>
            <numerusform>Turned %n inputs with a default value into constants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns them into constants.</source>
        <translation>
            <numerusform>Skipped %n initializer that a caller can override. The option freeze_inputs turns them into constants.</numerusform>
            <numerusform>Skipped %n initializers that a caller can override. The option freeze_inputs turns them into constants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation>
            <numerusform>Expanded %n node first, by ONNX&apos;s definition.</numerusform>
            <numerusform>Expanded %n nodes first, by ONNX&apos;s definition.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation>
            <numerusform>Added %n gradient.</numerusform>
            <numerusform>Added %n gradients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training %n tensor(s) with %1 parameters: %2.</source>
        <translation>
            <numerusform>Training %n tensor with %1 parameters: %2.</numerusform>
            <numerusform>Training %n tensors with %1 parameters: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained with the column(s) %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</source>
        <translation>
            <numerusform>The model was trained with the column %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</numerusform>
            <numerusform>The model was trained with the columns %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on this data before, so the same %n row(s) are held out.</source>
        <translation>
            <numerusform>The model was trained on this data before, so the same %n row is held out.</numerusform>
            <numerusform>The model was trained on this data before, so the same %n rows are held out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n scikit-learn operator(s) by standard ones first.</source>
        <translation>
            <numerusform>Replaced %n scikit-learn operator by standard ones first.</numerusform>
            <numerusform>Replaced %n scikit-learn operators by standard ones first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</source>
        <translation>
            <numerusform>Kept the type of %n node that computes with sizes or other whole numbers, which float16 holds exactly only up to 2048.</numerusform>
            <numerusform>Kept the type of %n nodes that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Train %n tensor(s)</source>
        <translation>
            <numerusform>Train %n tensor</numerusform>
            <numerusform>Train %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wrong shape declaration(s).</source>
        <translation>
            <numerusform>Removed %n wrong shape declaration.</numerusform>
            <numerusform>Removed %n wrong shape declarations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n ONNX Runtime operator(s) with standard ones first.</source>
        <translation>
            <numerusform>Replaced %n ONNX Runtime operator with standard ones first.</numerusform>
            <numerusform>Replaced %n ONNX Runtime operators with standard ones first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not standard ONNX: %n warning(s)</source>
        <translation>
            <numerusform>Not standard ONNX: %n warning</numerusform>
            <numerusform>Not standard ONNX: %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs in ONNX Runtime, but is not standard: %n warning(s)</source>
        <translation>
            <numerusform>Runs in ONNX Runtime, but is not standard: %n warning</numerusform>
            <numerusform>Runs in ONNX Runtime, but is not standard: %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) with a score of at least 0.25.</source>
        <translation>
            <numerusform>%n box with a score of at least 0.25.</numerusform>
            <numerusform>%n boxes with a score of at least 0.25.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like the last one.</source>
        <translation>
            <numerusform>There is %n more note like the last one.</numerusform>
            <numerusform>There are %n more notes like the last one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1 % on %n sample(s).</source>
        <translation>
            <numerusform>Accuracy %1 % on %n sample.</numerusform>
            <numerusform>Accuracy %1 % on %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean absolute error %1 and root mean square error %2 on %n sample(s).</source>
        <translation>
            <numerusform>Mean absolute error %1 and root mean square error %2 on %n sample.</numerusform>
            <numerusform>Mean absolute error %1 and root mean square error %2 on %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s): %1</source>
        <translation>
            <numerusform>%n token: %1</numerusform>
            <numerusform>%n tokens: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n argument(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; takes %n argument.</numerusform>
            <numerusform>&apos;%1&apos; takes %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n argument(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; takes at most %n argument.</numerusform>
            <numerusform>&apos;%1&apos; takes at most %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched %n node(s) to inference mode.</source>
        <translation>
            <numerusform>Switched %n node to inference mode.</numerusform>
            <numerusform>Switched %n nodes to inference mode.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss %1 on %n sample(s).</source>
        <translation>
            <numerusform>Loss %1 on %n sample.</numerusform>
            <numerusform>Loss %1 on %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n adapter(s) of rank %1</source>
        <translation>
            <numerusform>Add %n adapter of rank %1</numerusform>
            <numerusform>Add %n adapters of rank %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quantized weight(s) became floats, since rounding them again would lose the adapters.</source>
        <translation>
            <numerusform>%n quantized weight became floats, since rounding them again would lose the adapters.</numerusform>
            <numerusform>%n quantized weights became floats, since rounding them again would lose the adapters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %n adapter(s).</source>
        <translation>
            <numerusform>Merged %n adapter.</numerusform>
            <numerusform>Merged %n adapters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New head for %n class(es)</source>
        <translation>
            <numerusform>New head for %n class</numerusform>
            <numerusform>New head for %n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n block(s).</source>
        <translation>
            <numerusform>The model has %n block.</numerusform>
            <numerusform>The model has %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as trainable</source>
        <translation>
            <numerusform>Mark %n tensor as trainable</numerusform>
            <numerusform>Mark %n tensors as trainable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as not trainable</source>
        <translation>
            <numerusform>Mark %n tensor as not trainable</numerusform>
            <numerusform>Mark %n tensors as not trainable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln sample</numerusform>
            <numerusform>%Ln samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln class</numerusform>
            <numerusform>%Ln classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at a learning rate of %2, after %n step(s) of warm-up.</source>
        <translation>
            <numerusform>%1 at a learning rate of %2, after %n step of warm-up.</numerusform>
            <numerusform>%1 at a learning rate of %2, after %n steps of warm-up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chosen by %n short trial(s): %1</source>
        <translation>
            <numerusform>Chosen by %n short trial: %1</numerusform>
            <numerusform>Chosen by %n short trials: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that round and restore values</source>
        <translation>
            <numerusform>%n node that round and restore values</numerusform>
            <numerusform>%n nodes that round and restore values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compared %n value(s).</source>
        <translation>
            <numerusform>Compared %n value.</numerusform>
            <numerusform>Compared %n values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n element(s) change it. A slope says by how much, for a small change.</source>
        <translation>
            <numerusform>%n element change it. A slope says by how much, for a small change.</numerusform>
            <numerusform>%n elements change it. A slope says by how much, for a small change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edited %n block(s).</source>
        <translation>
            <numerusform>Edited %n block.</numerusform>
            <numerusform>Edited %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) have no such node, and were left out.</source>
        <translation>
            <numerusform>%n block have no such node, and were left out.</numerusform>
            <numerusform>%n blocks have no such node, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>Replaced it in %n place.</numerusform>
            <numerusform>Replaced it in %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>Calibrated on %n sample.</numerusform>
            <numerusform>Calibrated on %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved Transposes through %n run(s) of element-wise nodes.</source>
        <translation>
            <numerusform>Moved Transposes through %n run of element-wise nodes.</numerusform>
            <numerusform>Moved Transposes through %n runs of element-wise nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n held-out row(s)</source>
        <translation>
            <numerusform>Mean of %n held-out row</numerusform>
            <numerusform>Mean of %n held-out rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n training row(s)</source>
        <translation>
            <numerusform>Mean of %n training row</numerusform>
            <numerusform>Mean of %n training rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The weights of %n layer(s) become int8, and the model goes from %1 to %2.</source>
        <translation>
            <numerusform>The weights of %n layer become int8, and the model goes from %1 to %2.</numerusform>
            <numerusform>The weights of %n layers become int8, and the model goes from %1 to %2.</numerusform>
        </translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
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
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The .npz archive could not be created.</source>
        <translation>Das .npz-Archiv konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>A helper program sent an invalid message. It may belong to another version of Graft.</source>
        <translation>Ein Hilfsprogramm hat eine unverständliche Nachricht gesendet; es hat möglicherweise eine andere Version.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz konnte einen Teil des Graphen nicht anordnen.</translation>
    </message>
    <message>
        <source>Its axis is not a constant.</source>
        <translation>Seine Achse wird berechnet.</translation>
    </message>
    <message>
        <source>Its input has no such axis.</source>
        <translation>Seine Eingabe hat keine solche Achse.</translation>
    </message>
    <message>
        <source>The model has no outputs. Name a value with the option &apos;output&apos;.</source>
        <translation>Das Modell hat keine Ausgaben. Geben Sie mit der Option &apos;output&apos; einen Wert an.</translation>
    </message>
    <message>
        <source>There is no output %1. The outputs, numbered from 0, are %2.</source>
        <translation>Es gibt keine Ausgabe %1. Ab 0 gezählt sind die Ausgaben %2.</translation>
    </message>
    <message>
        <source>The model has several outputs: %1. Choose one with the option &apos;output&apos;.</source>
        <translation>Das Modell hat mehrere Ausgaben: %1. Wählen Sie eine mit der Option &apos;output&apos;.</translation>
    </message>
    <message>
        <source>%1 is not a usable library of custom operators: %2</source>
        <translation>%1 ist keine nutzbare Bibliothek benutzerdefinierter Operatoren: %2</translation>
    </message>
    <message>
        <source>The ONNX library cannot parse the model.</source>
        <translation>Die ONNX-Bibliothek kann das Modell nicht parsen.</translation>
    </message>
    <message>
        <source>The helper program was restarted, so the training cannot continue.</source>
        <translation>Das Hilfsprogramm wurde neu gestartet, und das Training ist verloren.</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>Das Modell hat keinen Verlust &apos;%1&apos;. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>Line %1 contains a zero byte, so the file is either not text, or UTF-16 without a byte-order mark. %2</source>
        <translation>Zeile %1 enthält ein Nullbyte; die Datei ist also kein Text, oder UTF-16 ohne Byte-Order-Mark. %2</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2, so the file probably has a different encoding. %3</source>
        <translation>Zeile %1 ist kein gültiges %2; die Datei hat wohl eine andere Kodierung. %3</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The model has no output with scores or numbers to evaluate.</source>
        <translation>Das Modell hat keine Ausgabe mit Werten, die sich auswerten lassen.</translation>
    </message>
    <message>
        <source>The teacher has no output.</source>
        <translation>Der Lehrer hat keine Ausgabe.</translation>
    </message>
    <message>
        <source>The teacher&apos;s output &apos;%1&apos; is %2, and &apos;%3&apos; is %4.</source>
        <translation>Die Ausgabe „%1“ des Lehrers ist %2, und „%3“ ist %4.</translation>
    </message>
    <message>
        <source>The labels in &apos;%1&apos; would not fit flipped or cropped pictures.</source>
        <translation>Die Labels in &apos;%1&apos; würden nicht zu gespiegelten oder beschnittenen Bildern passen.</translation>
    </message>
    <message>
        <source>Flips and crops need a model with exactly one input for pictures.</source>
        <translation>Spiegeln und Beschneiden brauchen ein Modell mit genau einer Bildeingabe.</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no provider &apos;%1&apos;, only %2.</source>
        <translation>Diese ONNX Runtime hat keinen Provider „%1“, nur %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives no float value that could be switched off.</source>
        <translation>„%1“ liefert keinen Gleitkommawert, der sich abschalten ließe.</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>Das Modell hat keine Gleitkomma-Ausgabe.</translation>
    </message>
    <message>
        <source>No output has a float score for each class.</source>
        <translation>Keine Ausgabe hat einen Gleitkomma-Score je Klasse.</translation>
    </message>
</context>
<context>
    <name>graft::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>graft::AnswerView</name>
    <message>
        <source>The picture as the model sees it</source>
        <translation>Das Bild, wie das Modell es sieht</translation>
    </message>
    <message>
        <source>The model&apos;s picture</source>
        <translation>Das Bild des Modells</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>At 0, the most likely token is always taken. The higher it is, the more varied the text.</source>
        <translation>Bei 0 wird immer das wahrscheinlichste Token gewählt. Je höher der Wert, desto abwechslungsreicher der Text.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>The outputs are features, with no classes, pictures or sound. Click Numbers to see them.</source>
        <translation>Die Ausgaben sind Merkmale, keine Klassen, Bilder oder Töne. Klicken Sie auf „Zahlen“, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>Klicken Sie auf einen Eintrag, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Click one to see why, or paint over the picture.</source>
        <translation>Klicken Sie auf eine, um zu sehen, warum, oder übermalen Sie das Bild.</translation>
    </message>
</context>
<context>
    <name>graft::AttributionView</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkPanel</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Before and now</source>
        <translation>Vorher und jetzt</translation>
    </message>
    <message>
        <source>Color the graph by time</source>
        <translation>Graph nach Zeit färben</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>Die langsamsten Knoten</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Eingaben…</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>Threads:</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Läufe:</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Vorher:</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Press Measure to see what the edits have gained.</source>
        <translation>Drücken Sie Messen, um zu sehen, was die Änderungen gebracht haben.</translation>
    </message>
    <message>
        <source>Press Measure to time the model as it is deployed, with the runtime&apos;s optimizer on.</source>
        <translation>Drücken Sie Messen, um das Modell wie im Einsatz zu messen, mit dem Optimierer der Runtime.</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Ein Lauf dauert %1.</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3.</source>
        <translation>%1 Läufe nach %2 zum Aufwärmen, mit %3.</translation>
    </message>
    <message numerus="yes">
        <source>The accuracy is that on %n sample(s).</source>
        <translation>
            <numerusform>Die Genauigkeit gilt für %n Beispiel.</numerusform>
            <numerusform>Die Genauigkeit gilt für %n Beispiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % binnen</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % binnen</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>It runs as %1.</source>
        <translation>Er läuft als %1.</translation>
    </message>
    <message>
        <source>Fused with %1.</source>
        <translation>Verschmolzen mit %1.</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkRun</name>
    <message>
        <source>The accuracy was not measured. %1</source>
        <translation>Die Genauigkeit wurde nicht gemessen. %1</translation>
    </message>
    <message>
        <source>Waiting until the model&apos;s own run is over…</source>
        <translation>Wartet, bis der eigene Lauf des Modells vorbei ist…</translation>
    </message>
    <message>
        <source>Measuring the accuracy… %1 %</source>
        <translation>Genauigkeit wird gemessen… %1 %</translation>
    </message>
    <message>
        <source>Measuring the speed… %1 %</source>
        <translation>Geschwindigkeit wird gemessen… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>This graph is empty. Drag an operator here from the palette.</source>
        <translation>Dieser Graph ist leer. Ziehen Sie einen Operator aus der Palette hierher.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>graft::CanvasInput</name>
    <message>
        <source>Double-click to fold.</source>
        <translation>Zum Zuklappen doppelklicken.</translation>
    </message>
    <message>
        <source>Double-click to unfold.</source>
        <translation>Zum Aufklappen doppelklicken.</translation>
    </message>
    <message>
        <source>Click to go to the other end.</source>
        <translation>Klicken, um zum anderen Ende zu springen.</translation>
    </message>
    <message>
        <source>Passes through QuantizeLinear and DequantizeLinear.</source>
        <translation>Geht durch QuantizeLinear und DequantizeLinear.</translation>
    </message>
    <message>
        <source>This edge also stands for other values. Unfold its ends to see them.</source>
        <translation>Diese Kante steht auch für andere Werte. Klappen Sie ihre Enden auf, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>graft::ChannelGrid</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>Kopf %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Click one to enlarge it.</source>
        <translation>Ein Klick vergrößert.</translation>
    </message>
    <message>
        <source>Click to see all.</source>
        <translation>Ein Klick zeigt alle.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Each row attends to the columns.</source>
        <translation>Jede Zeile achtet auf die Spalten.</translation>
    </message>
</context>
<context>
    <name>graft::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>graft::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 für %2 gehalten: %3</translation>
    </message>
</context>
<context>
    <name>graft::Continuation</name>
    <message>
        <source>The text has reached the model&apos;s length.</source>
        <translation>Der Text hat die Höchstlänge des Modells erreicht.</translation>
    </message>
    <message>
        <source>The model has ended the text.</source>
        <translation>Das Modell hat den Text beendet.</translation>
    </message>
</context>
<context>
    <name>graft::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
</context>
<context>
    <name>graft::DataForm</name>
    <message>
        <source>File for all inputs</source>
        <translation>Datei für alle Eingaben</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Tables and archives (*.csv *.tsv *.txt *.npz)</source>
        <translation>Tabellen und Archive (*.csv *.tsv *.txt *.npz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Header: automatic</source>
        <translation>Kopfzeile: automatisch</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Mit Kopfzeile</translation>
    </message>
    <message>
        <source>Without a header</source>
        <translation>Ohne Kopfzeile</translation>
    </message>
    <message>
        <source>Separator: automatic</source>
        <translation>Trenner: automatisch</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>Senkrechte Striche</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Decimal mark: automatic</source>
        <translation>Dezimalzeichen: automatisch</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Vorschau der Tabelle</translation>
    </message>
    <message>
        <source>The input that the selected columns feed</source>
        <translation>Was die gewählten Spalten speisen</translation>
    </message>
    <message>
        <source>Assign the selected columns to…</source>
        <translation>Gewählte Spalten speisen…</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Assign all columns automatically</source>
        <translation>Alle automatisch zuordnen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Class names for 0, 1, 2…, if not in alphabetical order</source>
        <translation>Klassennamen für 0, 1, 2…, falls nicht alphabetisch geordnet</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>Encoding: Unicode</source>
        <translation>Kodierung: Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Westlich</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder</source>
        <translation>Eine Tabelle, ein Ordner mit einem Unterordner je Klasse, eine .npz oder ein Testdatenordner</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>Einen Ordner mit Beispielen wählen</translation>
    </message>
</context>
<context>
    <name>graft::DiffDialog</name>
    <message>
        <source>Older version</source>
        <translation>Ältere Version</translation>
    </message>
    <message>
        <source>Newer version</source>
        <translation>Neuere Version</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>From:</source>
        <translation>Von:</translation>
    </message>
    <message>
        <source>To:</source>
        <translation>Zu:</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX-Modelle (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1, as opened</source>
        <translation>%1, wie geöffnet</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>Beide werden ausgeführt…</translation>
    </message>
    <message>
        <source>Output &apos;%1&apos;: %2</source>
        <translation>Ausgabe &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The models have no output in common.</source>
        <translation>Sie haben keine gemeinsame Ausgabe.</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>Fehler je Schicht</translation>
    </message>
</context>
<context>
    <name>graft::DiffView</name>
    <message>
        <source>Changes on the graph</source>
        <translation>Änderungen im Graphen</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ hinzugefügt</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− entfernt</translation>
    </message>
    <message>
        <source>~ changed</source>
        <translation>~ geändert</translation>
    </message>
</context>
<context>
    <name>graft::Docks</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Run/Validate</source>
        <translation>Ausführen/Prüfen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Einzelschritte</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielwiese</translation>
    </message>
</context>
<context>
    <name>graft::Document</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 has changed since the edits were made, and they were replayed on it as it is now.</source>
        <translation>%1 hat sich seit den Änderungen verändert; sie wurden auf den jetzigen Stand erneut angewendet.</translation>
    </message>
    <message>
        <source>The edits were replayed up to the one that failed.</source>
        <translation>Die Änderungen wurden bis zur fehlgeschlagenen erneut angewendet.</translation>
    </message>
    <message>
        <source>The recovery files are kept, and will be offered again.</source>
        <translation>Die Wiederherstellungsdateien bleiben erhalten und werden wieder angeboten.</translation>
    </message>
    <message>
        <source>Check the edits</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>A crash could now lose your edits, so save them soon. %1</source>
        <translation>Bei einem Absturz könnten Ihre Änderungen jetzt verloren gehen; speichern Sie sie also bald. %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>The model changed while the edit was being prepared. Try again.</source>
        <translation>Das Modell wurde inzwischen geändert.</translation>
    </message>
    <message>
        <source>The edit was not made</source>
        <translation>Die Änderung wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>The recipe was not applied</source>
        <translation>Das Rezept wurde nicht angewendet</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1, but other tools may refuse it. %2.</source>
        <translation>%1 gespeichert, aber andere Werkzeuge lehnen die Datei möglicherweise ab. %2.</translation>
    </message>
    <message>
        <source>The model was not saved</source>
        <translation>Das Modell wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Some edits were not replayed, because %1 may have them already. Your version stays open beside it.</source>
        <translation>Einige Änderungen wurden nicht wiederholt, weil %1 sie vielleicht schon enthält. Ihre Version bleibt daneben geöffnet.</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Wait for it to finish, or use Save As.</source>
        <translation>Ein anderes Graft ändert gerade %1. Warten Sie darauf, oder verwenden Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Save again to replace that version, or use Save As to keep both.</source>
        <translation>Ein anderes Programm hat %1 soeben geändert. Speichern Sie erneut, um diese Version zu ersetzen, oder behalten Sie beide mit „Speichern unter“.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The trained weights were not kept</source>
        <translation>Die trainierten Gewichte wurden nicht übernommen</translation>
    </message>
    <message>
        <source>The edit was not repeated</source>
        <translation>Die Änderung wurde nicht wiederholt</translation>
    </message>
</context>
<context>
    <name>graft::EvaluationPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rows are true, and columns predicted.</source>
        <translation>Zeilen: wahr. Spalten: vorhergesagt.</translation>
    </message>
    <message>
        <source>The worst samples. Click one to run it.</source>
        <translation>Die schlechtesten Beispiele. Ein Klick führt eines aus.</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>Daten…</translation>
    </message>
    <message>
        <source>Evaluating… %1 %</source>
        <translation>Auswertung… %1 %</translation>
    </message>
    <message>
        <source>The model or the data has changed since.</source>
        <translation>Das Modell oder die Daten haben sich seither geändert.</translation>
    </message>
    <message>
        <source>Press Evaluate to run the model on all of the data.</source>
        <translation>Klicken Sie auf „Auswerten“, um das Modell auf allen Daten auszuführen.</translation>
    </message>
    <message>
        <source>Drop a table with labels on the window, or a folder with a subfolder for each class. Or press Data…</source>
        <translation>Ziehen Sie eine Tabelle mit Labels oder einen Ordner mit einem Unterordner je Klasse auf das Fenster. Oder klicken Sie auf „Daten…“</translation>
    </message>
    <message>
        <source>The validation rows.</source>
        <translation>Die Validierungszeilen.</translation>
    </message>
</context>
<context>
    <name>graft::ExplanationView</name>
    <message>
        <source>Close the explanation</source>
        <translation>Erklärung schließen</translation>
    </message>
    <message>
        <source>Look at the selected value</source>
        <translation>Den ausgewählten Wert betrachten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Explaining… %1 %</source>
        <translation>Wird erklärt… %1 %</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>Wird erklärt…</translation>
    </message>
    <message>
        <source>Red is for the answer, and blue against it.</source>
        <translation>Rot spricht für die Antwort, Blau dagegen.</translation>
    </message>
    <message>
        <source>Choosing a method…</source>
        <translation>Methode wird gewählt…</translation>
    </message>
</context>
<context>
    <name>graft::FileNotice</name>
    <message>
        <source>Hide this</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Trust this model</source>
        <translation>Diesem Modell vertrauen</translation>
    </message>
    <message>
        <source>Another program has deleted %1. Saving writes it again.</source>
        <translation>Ein anderes Programm hat %1 gelöscht. Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>Another program has changed %1 or its data.</source>
        <translation>Ein anderes Programm hat %1 oder die zugehörigen Daten geändert.</translation>
    </message>
    <message>
        <source>Reload and replay my edits</source>
        <translation>Neu laden und Änderungen anwenden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>graft::FineTuneDialog</name>
    <message>
        <source>Fine-tune</source>
        <translation>Feinabstimmen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Start training at once</source>
        <translation>Training sofort starten</translation>
    </message>
    <message>
        <source>The mean of all positions</source>
        <translation>Mittel aller Positionen</translation>
    </message>
    <message>
        <source>The first token</source>
        <translation>Das erste Token</translation>
    </message>
    <message>
        <source>The last token</source>
        <translation>Das letzte Token</translation>
    </message>
    <message>
        <source>The largest of all positions</source>
        <translation>Maximum aller Positionen</translation>
    </message>
    <message>
        <source>None: an answer for each position</source>
        <translation>Keines: eine Antwort je Position</translation>
    </message>
    <message>
        <source>Blocks or weights, such as layer4, *.bias</source>
        <translation>Blöcke oder Gewichte, etwa layer4, *.bias</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % der Zeilen</translation>
    </message>
    <message>
        <source>Clear this to look at the steps, or to change the settings in the Train panel first</source>
        <translation>Abwählen, um zuerst die Schritte anzusehen oder die Einstellungen im Trainingsbereich zu ändern</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>what to train</comment>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Daten werden gelesen…</translation>
    </message>
    <message>
        <source>Choose a folder with a subfolder for each class, or a table with labels. Graft then proposes the rest.</source>
        <translation>Wählen Sie einen Ordner mit einem Unterordner je Klasse oder eine Tabelle mit Labels. Graft schlägt den Rest vor.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Choose the value to build a new head on.</source>
        <translation>Das Modell hat keine letzte Schicht, die Graft erkennt. Wählen Sie den Wert, auf dem ein neuer Kopf aufbauen soll.</translation>
    </message>
    <message>
        <source>A new one, for a number</source>
        <translation>Ein neuer, für eine Zahl</translation>
    </message>
    <message numerus="yes">
        <source>A new one, for %n class(es)</source>
        <translation>
            <numerusform>Ein neuer, für %n Klasse</numerusform>
            <numerusform>Ein neuer, für %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Der des Modells</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>Den Kopf</translation>
    </message>
    <message>
        <source>The head and the last blocks</source>
        <translation>Den Kopf und die letzten Blöcke</translation>
    </message>
    <message>
        <source>Adapters (LoRA)</source>
        <translation>Adapter (LoRA)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Namen</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Cross-entropy of the next token</source>
        <translation>Kreuzentropie des nächsten Tokens</translation>
    </message>
    <message>
        <source>Name the blocks or weights to train.</source>
        <translation>Nennen Sie die Blöcke oder Gewichte, die trainiert werden sollen.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>graft::FixDimsDialog</name>
    <message>
        <source>dynamic</source>
        <translation>dynamisch</translation>
    </message>
</context>
<context>
    <name>graft::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
</context>
<context>
    <name>graft::GraphPage</name>
    <message>
        <source>Main graph</source>
        <translation>Hauptgraph</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>Funktion %1</translation>
    </message>
</context>
<context>
    <name>graft::HistogramPlot</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
</context>
<context>
    <name>graft::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>The selected input</source>
        <translation>Die gewählte Eingabe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>Diese Daten verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>Wird gelesen… %1 %</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation>
            <numerusform>Die Tabelle hat %n Zeile.</numerusform>
            <numerusform>Die Tabelle hat %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Data for all inputs</source>
        <translation>Daten für alle Eingaben</translation>
    </message>
    <message numerus="yes">
        <source>There are %n sample(s).</source>
        <translation>
            <numerusform>Es gibt %n Beispiel.</numerusform>
            <numerusform>Es gibt %n Beispiele.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InspectorPanel</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
</context>
<context>
    <name>graft::JobLane</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>graft::LabelChoice</name>
    <message>
        <source>A new input</source>
        <translation>Neue Eingabe</translation>
    </message>
    <message>
        <source>A teacher model…</source>
        <translation>Ein Lehrermodell…</translation>
    </message>
    <message>
        <source>The next token of %1</source>
        <translation>Das nächste Token von %1</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>Die Ausgabe von %1</translation>
    </message>
    <message>
        <source>A new input, one position ahead</source>
        <translation>Eine neue Eingabe, eine Position voraus</translation>
    </message>
</context>
<context>
    <name>graft::LayerErrorPage</name>
    <message>
        <source>SQNR along the graph</source>
        <translation>SQNR entlang des Graphen</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>Fehler je Schicht</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>The SQNR when the layer gets exact inputs. Lower is worse.</source>
        <translation>Das SQNR, wenn die Schicht exakte Eingaben bekommt. Niedriger ist schlechter.</translation>
    </message>
    <message>
        <source>The SQNR with the error that the layer inherits.</source>
        <translation>Das SQNR mit dem Fehler, den die Schicht erbt.</translation>
    </message>
    <message>
        <source>Comparing the layers… %1 %</source>
        <translation>Schichten werden verglichen… %1 %</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Optimizer off</source>
        <translation>Optimierer aus</translation>
    </message>
    <message>
        <source>Basic optimizer</source>
        <translation>Einfach optimiert</translation>
    </message>
    <message>
        <source>Extended optimizer</source>
        <translation>Erweitert optimiert</translation>
    </message>
    <message>
        <source>Full optimizer</source>
        <translation>Voll optimiert</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Runtime…</source>
        <translation>Runtime…</translation>
    </message>
    <message>
        <source>Choose another ONNX Runtime, such as that of a Python environment</source>
        <translation>Eine andere ONNX Runtime wählen, etwa die einer Python-Umgebung</translation>
    </message>
    <message>
        <source>Run the second on:</source>
        <translation>Das zweite auf:</translation>
    </message>
    <message>
        <source>Choose a Python environment, or a folder with ONNX Runtime</source>
        <translation>Python-Umgebung oder Ordner mit ONNX Runtime wählen</translation>
    </message>
    <message>
        <source>No ONNX Runtime was found</source>
        <translation>Keine ONNX Runtime gefunden</translation>
    </message>
    <message>
        <source>SQNR in dB</source>
        <translation>SQNR in dB</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Eingaben…</translation>
    </message>
    <message>
        <source>The inputs are random. Real data gives more telling numbers.</source>
        <translation>Die Eingaben sind zufällig. Echte Daten ergeben aussagekräftigere Zahlen.</translation>
    </message>
</context>
<context>
    <name>graft::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Choose a lesson in the Learn menu.</source>
        <translation>Wählen Sie eine Lektion im Menü Lernen.</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 von %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Your turn:</source>
        <translation>Sie sind dran:</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Brings back the model with which this step begins</source>
        <translation>Stellt das Modell wieder her, mit dem dieser Schritt beginnt</translation>
    </message>
    <message>
        <source>Does this step for you</source>
        <translation>Führt diesen Schritt für Sie aus</translation>
    </message>
    <message>
        <source>You have finished this lesson.</source>
        <translation>Sie haben diese Lektion beendet.</translation>
    </message>
    <message>
        <source>Next: **%1**</source>
        <translation>Als Nächstes: **%1**</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Tipp:</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
</context>
<context>
    <name>graft::LessonRun</name>
    <message>
        <source>This lesson does not say how to do the step.</source>
        <translation>Diese Lektion sagt nicht, wie der Schritt geht.</translation>
    </message>
    <message>
        <source>You have undone an earlier step. Redo it with Ctrl+Shift+Z, or press Start over.</source>
        <translation>Sie haben einen früheren Schritt rückgängig gemacht. Wiederholen Sie ihn mit Strg+Umschalt+Z, oder drücken Sie Von vorn.</translation>
    </message>
    <message>
        <source>You have made edits that are not part of this step. Press Start over.</source>
        <translation>Sie haben Änderungen gemacht, die nicht zu diesem Schritt gehören. Drücken Sie Von vorn.</translation>
    </message>
    <message>
        <source>“%1” is not part of this step. Undo it with Ctrl+Z, or press Start over.</source>
        <translation>„%1“ gehört nicht zu diesem Schritt. Machen Sie es mit Strg+Z rückgängig, oder drücken Sie Von vorn.</translation>
    </message>
</context>
<context>
    <name>graft::LiveCheck</name>
    <message>
        <source>Models with over %1 of weights run only when you press Run.</source>
        <translation>Modelle mit mehr als %1 an Gewichten laufen nur auf Anforderung.</translation>
    </message>
    <message>
        <source>Models with over %1 nodes first run when you press Run.</source>
        <translation>Modelle mit mehr als %1 Knoten laufen das erste Mal nur auf Anforderung.</translation>
    </message>
    <message>
        <source>The last run took over %1 s, so the model now runs only when you press Run.</source>
        <translation>Der letzte Lauf dauerte über %1 s, daher gibt es Läufe jetzt nur auf Anforderung.</translation>
    </message>
    <message>
        <source>The run was canceled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>graft::LogWindow</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Es wurde nichts protokolliert.</translation>
    </message>
</context>
<context>
    <name>graft::LossDialog</name>
    <message>
        <source>Add loss</source>
        <translation>Verlust hinzufügen</translation>
    </message>
    <message>
        <source>Give each sample a &amp;weight</source>
        <translation>Jedem Sample ein &amp;Gewicht geben</translation>
    </message>
    <message>
        <source>&amp;Keep the other outputs</source>
        <translation>Andere Ausgaben &amp;behalten</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Loss function</source>
        <translation>Fehlermaß</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>&amp;Ausgabe:</translation>
    </message>
    <message>
        <source>A new output; the model has no loss yet</source>
        <translation>Neue Ausgabe; das Modell hat noch keinen Verlust</translation>
    </message>
    <message>
        <source>A new output</source>
        <translation>Neue Ausgabe</translation>
    </message>
    <message>
        <source>&amp;Label input:</source>
        <translation>&amp;Label-Eingabe:</translation>
    </message>
    <message>
        <source>Weight &amp;input:</source>
        <translation>Ge&amp;wichtseingabe:</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>Addieren &amp;zu:</translation>
    </message>
    <message>
        <source>Loss &amp;name:</source>
        <translation>Verlust&amp;name:</translation>
    </message>
    <message>
        <source>S&amp;cale:</source>
        <translation>&amp;Faktor:</translation>
    </message>
    <message>
        <source>If this is off, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>Sonst bleiben nur der Verlust und die bewertete Ausgabe, und was dann ungenutzt ist, wird entfernt.</translation>
    </message>
    <message>
        <source>Uses the tensor behind the ZipMap: %1</source>
        <translation>Bewertet den Tensor hinter der ZipMap: %1</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafterme</translation>
    </message>
    <message>
        <source>Penalties (%1)</source>
        <translation>Strafterme (%1)</translation>
    </message>
    <message>
        <source>The model has no output for a loss. Select a node or an edge first.</source>
        <translation>Das Modell hat keine Ausgabe zum Bewerten. Wählen Sie zuerst einen Knoten oder eine Kante aus.</translation>
    </message>
    <message>
        <source>The weight input needs a name.</source>
        <translation>Die Gewichtseingabe braucht einen Namen.</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>Term bearbeiten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>graft::LossOutlook</name>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>Für die aktuelle Eingabe: %1</translation>
    </message>
    <message>
        <source>It does not run on the present input. %1</source>
        <translation>Er läuft mit der aktuellen Eingabe nicht. %1</translation>
    </message>
</context>
<context>
    <name>graft::LossPanel</name>
    <message>
        <source>Add loss…</source>
        <translation>Verlust hinzufügen…</translation>
    </message>
    <message>
        <source>Add penalty…</source>
        <translation>Strafterm hinzufügen…</translation>
    </message>
    <message>
        <source>The model has no loss yet.</source>
        <translation>Das Modell hat noch keinen Verlust.</translation>
    </message>
</context>
<context>
    <name>graft::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Graft</source>
        <translation>Über &amp;Graft</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Zum nächsten Panel</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>Zum vorherigen Panel</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>&amp;Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.lesson.json)</source>
        <translation>Lektionen (*.lesson.json)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Add a &amp;node…</source>
        <translation>&amp;Knoten hinzufügen…</translation>
    </message>
    <message>
        <source>The lesson was not opened</source>
        <translation>Die Lektion wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX-Modelle (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>Die Datei wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>%1%2 – Graft</source>
        <translation>%1%2 – Graft</translation>
    </message>
    <message>
        <source>Graft</source>
        <translation>Graft</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Reloading %1 discards your unsaved edits.</source>
        <translation>Wenn Sie %1 neu laden, gehen Ihre ungespeicherten Änderungen verloren.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 will be closed when the work in progress has finished.</source>
        <translation>%1 wird geschlossen, sobald die laufende Arbeit beendet ist.</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>&amp;Protokoll anzeigen</translation>
    </message>
    <message>
        <source>Open a model first, and then drop its inputs on it.</source>
        <translation>Öffnen Sie zuerst ein Modell, und ziehen Sie dann seine Eingaben darauf.</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Spielwiese</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>Präsentationsmodus</translation>
    </message>
</context>
<context>
    <name>graft::ManualView</name>
    <message>
        <source>This page is not part of the manual.</source>
        <translation>Diese Seite gehört nicht zum Handbuch.</translation>
    </message>
</context>
<context>
    <name>graft::ManualWindow</name>
    <message>
        <source>Graft manual</source>
        <translation>Graft-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>This link leads outside the manual, so Graft does not open it: %1</source>
        <translation>Dieser Link führt aus dem Handbuch hinaus, daher öffnet Graft ihn nicht: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>How-to guides</source>
        <translation>Anleitungen</translation>
    </message>
    <message>
        <source>This page does not contain &apos;%1&apos;.</source>
        <translation>Diese Seite enthält &apos;%1&apos; nicht.</translation>
    </message>
</context>
<context>
    <name>graft::MergeDialog</name>
    <message>
        <source>Connections to its inputs</source>
        <translation>Was seine Eingaben speist</translation>
    </message>
    <message>
        <source>A new input</source>
        <translation>Neue Eingabe</translation>
    </message>
</context>
<context>
    <name>graft::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>graft::NodeOverlays</name>
    <message>
        <source>The nodes could not be measured: %1</source>
        <translation>Es ließ sich nichts messen: %1</translation>
    </message>
    <message>
        <source>Measuring every node…</source>
        <translation>Jeder Knoten wird gemessen…</translation>
    </message>
    <message>
        <source>To search for NaN, the model must load and have its inputs.</source>
        <translation>Die Suche braucht ein Modell, das sich laden lässt, und seine Eingaben.</translation>
    </message>
    <message>
        <source>No value before the failure has NaN or infinity.</source>
        <translation>Kein Wert vor dem Fehler enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>Kein Wert enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>Die Suche ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Looking for NaN and infinity…</source>
        <translation>Suche nach NaN und Unendlich…</translation>
    </message>
</context>
<context>
    <name>graft::NumberField</name>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>graft::OperatorPanel</name>
    <message>
        <source>Operator documentation</source>
        <translation>Dokumentation des Operators</translation>
    </message>
    <message>
        <source>Select a node to read about its operator.</source>
        <translation>Wählen Sie einen Knoten aus, um mehr über seinen Operator zu lesen.</translation>
    </message>
    <message>
        <source>ONNX has no documentation for this operator.</source>
        <translation>ONNX hat keine Dokumentation zu diesem Operator.</translation>
    </message>
</context>
<context>
    <name>graft::OperatorTimePlot</name>
    <message>
        <source>Time by operator</source>
        <translation>Zeit nach Operator</translation>
    </message>
    <message>
        <source>Milliseconds, by operator</source>
        <translation>Millisekunden, nach Operator</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>alle anderen</translation>
    </message>
</context>
<context>
    <name>graft::OptionsForm</name>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)</source>
        <translation>Tensoren (*.npy *.npz *.pb *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX-Modelle (%1)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Fill in &apos;%1&apos;.</source>
        <translation>Füllen Sie &apos;%1&apos; aus.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>graft::OriginPanel</name>
    <message>
        <source>Back to the previous number</source>
        <translation>Zurück zur vorigen Zahl</translation>
    </message>
    <message>
        <source>The value around this number. Click to choose another.</source>
        <translation>Der Wert um diese Zahl. Klicken Sie, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>The receptive field</source>
        <translation>Das rezeptive Feld</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation>Position auf Achse %1</translation>
    </message>
    <message>
        <source>Click a number to follow it back.</source>
        <translation>Klicken Sie auf eine Zahl, um sie zurückzuverfolgen.</translation>
    </message>
    <message>
        <source>The %1 largest terms.</source>
        <translation>Die %1 größten Terme.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>Woher kommt diese Zahl?</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Click an edge or a node.</source>
        <translation>Klicken Sie auf eine Kante oder einen Knoten.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
</context>
<context>
    <name>graft::OriginWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>Führen Sie zuerst das Modell aus.</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeView</name>
    <message>
        <source>Previous sample</source>
        <translation>Voriges Beispiel</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Nächstes Beispiel</translation>
    </message>
    <message>
        <source>Put this sample away</source>
        <translation>Dieses Beispiel weglegen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Show as…</source>
        <translation>Zeigen als…</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>graft::OutlineModel</name>
    <message>
        <source>Trainable</source>
        <translation>Trainierbar</translation>
    </message>
    <message>
        <source>Not trainable</source>
        <translation>Nicht trainierbar</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Initializers</source>
        <translation>Initializer</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
</context>
<context>
    <name>graft::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>graft::PalettePanel</name>
    <message>
        <source>Operator, or domain.Operator</source>
        <translation>Operator oder domain.Operator</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Double-click to add, or drag onto an edge.</source>
        <translation>Zum Hinzufügen doppelklicken oder auf eine Kante ziehen.</translation>
    </message>
    <message>
        <source>A function of this model.</source>
        <translation>Eine Funktion dieses Modells.</translation>
    </message>
    <message>
        <source>An operator of a custom domain.</source>
        <translation>Ein Operator einer benutzerdefinierten Domain.</translation>
    </message>
</context>
<context>
    <name>graft::PassDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>graft::PassList</name>
    <message>
        <source>Search the rewrites</source>
        <translation>Umformungen durchsuchen</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Umformungen</translation>
    </message>
    <message>
        <source>The number of places that it would change</source>
        <translation>Die Stellen, die sich ändern würden</translation>
    </message>
</context>
<context>
    <name>graft::PatchView</name>
    <message>
        <source>Patch times kernel</source>
        <translation>Ausschnitt mal Kernel</translation>
    </message>
    <message>
        <source>Patch of channel %1</source>
        <translation>Ausschnitt von Kanal %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
<context>
    <name>graft::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyDialog</name>
    <message>
        <source>Add penalty</source>
        <translation>Strafterm hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>Addieren &amp;zu:</translation>
    </message>
    <message>
        <source>Add loss…</source>
        <translation>Verlust hinzufügen…</translation>
    </message>
    <message>
        <source>A penalty is added to a loss, and this model has none yet. Add both in one step.</source>
        <translation>Ein Strafterm wird zu einem Verlust addiert, und dieses Modell hat noch keinen. Fügen Sie beides in einem Schritt hinzu.</translation>
    </message>
    <message>
        <source>loss + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;for each selected tensor &lt;i&gt;w&lt;/i&gt;</source>
        <translation>Verlust + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;für jeden angehakten Tensor &lt;i&gt;w&lt;/i&gt;</translation>
    </message>
    <message>
        <source>There is no loss to add a penalty to.</source>
        <translation>Es gibt keinen Verlust, zu dem sich ein Strafterm addieren ließe.</translation>
    </message>
    <message>
        <source>Select at least one tensor.</source>
        <translation>Haken Sie mindestens einen Tensor an.</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>Term bearbeiten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>L1 and L2</source>
        <translation>L1 und L2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>w stands for &apos;%1&apos;.</source>
        <translation>w steht für „%1“.</translation>
    </message>
    <message>
        <source>Click a weight or an edge of the graph to insert its name. The elements of the result are summed.</source>
        <translation>Klicken Sie auf ein Gewicht oder eine Kante des Graphen, um den Namen einzufügen. Die Elemente des Ergebnisses werden summiert.</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>Geben Sie eine Formel ein.</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyModel</name>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>L1 (α)</source>
        <translation>L1 (α)</translation>
    </message>
    <message>
        <source>L2 (β)</source>
        <translation>L2 (β)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was ignored: a coefficient must be a number of 0 or more.</source>
        <translation>Ein Koeffizient muss eine nicht negative Zahl sein, daher wurde &apos;%1&apos; nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyTable</name>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>Lift weights</source>
        <translation>Gewichte herauslösen</translation>
    </message>
    <message>
        <source>Applies the pass lift-ml-ops, as a step of its own.</source>
        <translation>Wendet den Pass lift-ml-ops als eigenen Schritt an.</translation>
    </message>
    <message>
        <source>This model stores its weights in attributes, so a penalty cannot use them yet.</source>
        <translation>Dieses Modell hält Gewichte in Attributen, wo kein Strafterm sie erreicht.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafterme</translation>
    </message>
    <message>
        <source>All trainable</source>
        <translation>Alle trainierbaren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Set all:</source>
        <translation>Für alle:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a valid coefficient.</source>
        <translation>%1: &apos;%2&apos; ist kein Koeffizient.</translation>
    </message>
</context>
<context>
    <name>graft::PlaneView</name>
    <message>
        <source>Points and decision boundary</source>
        <translation>Punkte und Entscheidungsgrenze</translation>
    </message>
    <message>
        <source>Click for a blue point, and right-click for an orange one.</source>
        <translation>Klicken Sie für einen blauen Punkt, und rechts für einen orangen.</translation>
    </message>
</context>
<context>
    <name>graft::Playground</name>
    <message>
        <source>Click in some points of both colors first.</source>
        <translation>Setzen Sie zuerst einige Punkte beider Farben.</translation>
    </message>
</context>
<context>
    <name>graft::PlaygroundPanel</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Neue Gewichte</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Schicht hinzufügen</translation>
    </message>
    <message>
        <source>Remove the last layer</source>
        <translation>Letzte Schicht entfernen</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Trainingskurven</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>Neuronen in Schicht %1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Koeffizient</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>Drücken Sie Trainieren.</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the training points, and on %3 % of the hollow ones.</source>
        <translation>Epoche %1: richtig bei %2 % der Trainingspunkte und bei %3 % der hohlen.</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the points.</source>
        <translation>Epoche %1: richtig bei %2 % der Punkte.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>graft::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>graft::QuantizeDialog</name>
    <message>
        <source>Quantize</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Static, for convolutions</source>
        <translation>Statisch, für Faltungen</translation>
    </message>
    <message>
        <source>Dynamic, for transformers</source>
        <translation>Dynamisch, für Transformer</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is lower stays in float</source>
        <translation>Eine Schicht mit niedrigerem eigenem SQNR bleibt in Gleitkomma</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modus:</translation>
    </message>
    <message>
        <source>Stay in &amp;float below:</source>
        <translation>&amp;Float unter:</translation>
    </message>
    <message>
        <source>The layers that lose most come first. To leave one in float, clear its box or click it on the graph.</source>
        <translation>Die Schichten mit dem größten Verlust stehen oben. Damit eine in Gleitkomma bleibt, entfernen Sie ihr Häkchen oder klicken Sie sie im Graphen an.</translation>
    </message>
    <message>
        <source>It is below the limit, and so stays in float.</source>
        <translation>Sie liegt unter der Grenze und bleibt daher in Gleitkomma.</translation>
    </message>
    <message>
        <source>Data: real samples, as a file or a folder</source>
        <translation>Daten: echte Beispiele, als Datei oder Ordner</translation>
    </message>
    <message>
        <source>Choose data to see how much each layer loses.</source>
        <translation>Wählen Sie Daten, um zu sehen, wie viel jede Schicht verliert.</translation>
    </message>
</context>
<context>
    <name>graft::RecoveryDialog</name>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Unreadable recovery log</source>
        <translation>Ein unlesbares Protokoll</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Graft closed before these models were saved. You can restore them with their history. Their files do not change until you save.</source>
        <translation>Graft wurde beendet, bevor diese Modelle gespeichert waren. Sie kehren samt Verlauf zurück; ihre Dateien bleiben unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>The unsaved edits of the selected models will be deleted permanently.</source>
        <translation>Die Änderungen der angehakten Modelle gehen endgültig verloren.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>graft::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Aus %1.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>Erzeugt: %1.</translation>
    </message>
    <message>
        <source>Made-up inputs</source>
        <translation>Erfundene Eingaben</translation>
    </message>
    <message>
        <source>Inputs derived from the others</source>
        <translation>Abgeleitete Eingaben</translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message>
        <source>Rewrite</source>
        <translation>Umformung</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Add to the chain</source>
        <translation>An die Kette anhängen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Only the selection</source>
        <translation>Nur die Auswahl</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation>
            <numerusform>Nur %n ausgewählter Knoten</numerusform>
            <numerusform>Nur die %n ausgewählten Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Keeps this rewrite, and applies the next one that you choose after it</source>
        <translation>Behält diese Umformung, sodass die nächste, die Sie wählen, auf sie folgt</translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message>
        <source>Run with new random inputs</source>
        <translation>Mit anderen Eingaben ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Eingaben…</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Find the first NaN or infinity</source>
        <translation>Erstes NaN oder Unendlich finden</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Kein Overlay</translation>
    </message>
    <message>
        <source>Value range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Anteil der Nullen</translation>
    </message>
    <message>
        <source>Time per node</source>
        <translation>Zeit pro Knoten</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Waiting to run…</source>
        <translation>Wartet auf Ausführung…</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>Das Modell ist nicht gelaufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs from seed %1</source>
        <translation>Eingaben aus Seed %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Runs, but is not standard ONNX</source>
        <translation>Läuft, ist aber kein Standard-ONNX</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>%1 of the %2 samples of %3</source>
        <translation>%1 der %2 Beispiele von %3</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Backpropagation</translation>
    </message>
    <message>
        <source>Ran in %1 with the optimizer off, on %2.</source>
        <translation>Lief in %1 ohne Optimierer, auf %2.</translation>
    </message>
</context>
<context>
    <name>graft::SampleEntry</name>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Text for the model</source>
        <translation>Text für das Modell</translation>
    </message>
    <message>
        <source>Type a text for the model…</source>
        <translation>Text für das Modell eingeben…</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Put || between the two texts of a pair.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile. Trennen Sie die beiden Texte eines Paares mit ||.</translation>
    </message>
    <message>
        <source>Drop a picture, or choose one…</source>
        <translation>Bild ablegen oder wählen…</translation>
    </message>
    <message>
        <source>Drop a sound, or choose one…</source>
        <translation>Ton ablegen oder wählen…</translation>
    </message>
    <message>
        <source>To type text, choose a tokenizer…</source>
        <translation>Für Text einen Tokenizer wählen…</translation>
    </message>
    <message>
        <source>Choose a tokenizer</source>
        <translation>Einen Tokenizer wählen</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>Tokenizer (*.json)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Töne (%1)</translation>
    </message>
</context>
<context>
    <name>graft::ScoreForm</name>
    <message>
        <source>L1 weight</source>
        <translation>L1-Gewicht</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>L2-Gewicht</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Sum over the samples</source>
        <translation>Summe über die Samples</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>None: one loss for each sample</source>
        <translation>Keine: ein Verlust je Sample</translation>
    </message>
    <message>
        <source>Loss &amp;function:</source>
        <translation>Fehler&amp;maß:</translation>
    </message>
    <message>
        <source>&amp;Reduction:</source>
        <translation>&amp;Reduktion:</translation>
    </message>
    <message>
        <source>Class a&amp;xis:</source>
        <translation>&amp;Klassenachse:</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>y is the output. Change the formula to make it your own, and click the graph to insert a value.</source>
        <translation>y ist die Ausgabe. Ändern Sie die Formel nach Bedarf, und klicken Sie in den Graphen, um einen Wert einzufügen.</translation>
    </message>
    <message>
        <source>La&amp;bel:</source>
        <translation>La&amp;bel:</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Label-Glättung</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Klassengewichte</translation>
    </message>
    <message>
        <source>All 1</source>
        <translation>Alle 1</translation>
    </message>
    <message>
        <source>Weight of a yes</source>
        <translation>Gewicht eines Ja</translation>
    </message>
    <message>
        <source>Ignored label</source>
        <translation>Ignoriertes Label</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
</context>
<context>
    <name>graft::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name, operator, shape…</source>
        <translation>Name, Operator, Form…</translation>
    </message>
    <message>
        <source>Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next match.</source>
        <translation>Findet Namen, Operatoren, Formen (8x64) und Attribute (axis=1). Enter springt zum nächsten Treffer.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
</context>
<context>
    <name>graft::ShapeEditor</name>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Remove the last dimension</source>
        <translation>Letzte Dimension entfernen</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Dimension hinzufügen</translation>
    </message>
</context>
<context>
    <name>graft::SliceBar</name>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Spalten:</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>Achse %1 (%2)</translation>
    </message>
    <message>
        <source>axis %1: </source>
        <translation>Achse %1: </translation>
    </message>
</context>
<context>
    <name>graft::SoundView</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The sound was not played</source>
        <translation>Der Ton wurde nicht abgespielt</translation>
    </message>
    <message>
        <source>No audio output can be used. You can still save the sound.</source>
        <translation>Keine Audioausgabe ist verwendbar. Sie können den Ton trotzdem speichern.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Save the sound</source>
        <translation>Den Ton speichern</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>WAV-Dateien (*.wav)</translation>
    </message>
    <message>
        <source>The sound was not saved</source>
        <translation>Der Ton wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>graft::SourceForm</name>
    <message>
        <source>Keep the aspect ratio, and crop</source>
        <translation>Seitenverhältnis behalten und zuschneiden</translation>
    </message>
    <message>
        <source>Automatic: from the data file, or generated</source>
        <translation>Automatisch: Datei für alle oder gültige Zufallswerte</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Normalverteilung</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>Gleichverteilung</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Zahlenfolge</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>Eingetippte Werte</translation>
    </message>
    <message>
        <source>From the input&apos;s shape</source>
        <translation>Nach der Form der Eingabe</translation>
    </message>
    <message>
        <source>NCHW: channels first</source>
        <translation>NCHW: Kanäle zuerst</translation>
    </message>
    <message>
        <source>NHWC: channels last</source>
        <translation>NHWC: Kanäle zuletzt</translation>
    </message>
    <message>
        <source>1, 2, 3  or  [[1, 2], [3, 4]]</source>
        <translation>1, 2, 3  oder  [[1, 2], [3, 4]]</translation>
    </message>
    <message>
        <source>The input&apos;s name</source>
        <translation>Der Name der Eingabe</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Erste Zahl</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>Zweite Zahl</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Multiplizieren mit</translation>
    </message>
    <message>
        <source>Then subtract</source>
        <translation>Dann abziehen</translation>
    </message>
    <message>
        <source>Then divide by</source>
        <translation>Dann teilen durch</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose a file, or several images</source>
        <translation>Eine Datei oder mehrere Bilder wählen</translation>
    </message>
    <message>
        <source>Choose the input&apos;s values</source>
        <translation>Werte der Eingabe wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a range</comment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a range</comment>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Array, table, images or sounds</source>
        <translation>Array, Tabelle, Bilder oder Töne</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic, or one for each channel</source>
        <translation>Automatisch, oder eine Zahl je Kanal</translation>
    </message>
    <message>
        <source>Arrays, tables, images and sounds (%1)</source>
        <translation>Arrays, Tabellen, Bilder und Töne (%1)</translation>
    </message>
</context>
<context>
    <name>graft::StepDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Apply anyway</source>
        <translation>Trotzdem anwenden</translation>
    </message>
    <message>
        <source>Applies the rewrite even though it changes the model&apos;s results</source>
        <translation>Wendet es an, obwohl es die Ergebnisse des Modells ändert</translation>
    </message>
</context>
<context>
    <name>graft::StepPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>%1 of %2:  %3  %4</source>
        <translation>%1 von %2:  %3  %4</translation>
    </message>
    <message>
        <source>In %1:  %2</source>
        <translation>Eingabe %1:  %2</translation>
    </message>
    <message>
        <source>Out:  %1</source>
        <translation>Ausgabe:  %1</translation>
    </message>
    <message>
        <source>Press Forward, or click a node.</source>
        <translation>Klicken Sie auf „Vor“ oder auf einen Knoten.</translation>
    </message>
</context>
<context>
    <name>graft::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>On the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>Als Liste</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>Initializer</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Preparing the preview… %1 %</source>
        <translation>Vorschau wird vorbereitet… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::SummaryDialog</name>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>Zusammenfassung von %1</translation>
    </message>
    <message>
        <source>By block</source>
        <translation>Nach Block</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Nach Operator</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>der Rest</translation>
    </message>
    <message>
        <source>Multiply-adds are counted for convolutions, matrix products, attention and recurrent layers, in one run.</source>
        <translation>Multiply-Adds werden für Faltungen, Matrixprodukte, Attention und rekurrente Schichten gezählt, für einen Lauf.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zählen…</translation>
    </message>
    <message>
        <source>Peak activations: %1</source>
        <translation>Aktivierungen maximal: %1</translation>
    </message>
    <message>
        <source>KV cache: %1</source>
        <translation>KV-Cache: %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorBrowser</name>
    <message>
        <source>axis 0</source>
        <translation>Achse 0</translation>
    </message>
    <message>
        <source>axis 1</source>
        <translation>Achse 1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Computing the statistics… %1 %</source>
        <translation>Statistik wird berechnet… %1 %</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Elemente: %1</translation>
    </message>
    <message>
        <source>Magnitudes from %1 to %2</source>
        <translation>Beträge von %1 bis %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Mittelwert: %1</translation>
    </message>
    <message>
        <source>Standard deviation: %1</source>
        <translation>Standardabw.: %1</translation>
    </message>
    <message>
        <source>Zeros: %1</source>
        <translation>Nullen: %1</translation>
    </message>
    <message>
        <source>NaN: %1</source>
        <translation>NaN: %1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>Unendlich: %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorWindow</name>
    <message>
        <source>As &amp;real numbers</source>
        <translation>Als &amp;reelle Zahlen</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>&amp;Füllen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>dünnbesetzt</translation>
    </message>
    <message>
        <source>%1, quantized with %2</source>
        <translation>%1, quantisiert mit %2</translation>
    </message>
</context>
<context>
    <name>graft::TermRow</name>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 % of the gradient</source>
        <translation>%1 % des Gradienten</translation>
    </message>
</context>
<context>
    <name>graft::TextDialog</name>
    <message>
        <source>ONNX text</source>
        <translation>ONNX-Text</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Tensors of more than 64 elements are shown without their values.</source>
        <translation>Tensoren mit mehr als 64 Elementen werden ohne ihre Werte angezeigt.</translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message>
        <source>Warning: the result was written, but it is not valid: %1</source>
        <translation>Warnung: Das Ergebnis wurde geschrieben, ist aber ungültig: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Applies a recipe&apos;s steps in order. If a step fails, nothing is written.</source>
        <translation>Wendet die Schritte eines Rezepts der Reihe nach an und schreibt alles oder nichts.</translation>
    </message>
    <message>
        <source>A JSON file of steps.</source>
        <translation>Eine JSON-Datei mit Schritten.</translation>
    </message>
    <message>
        <source>The model to write. It may be MODEL itself.</source>
        <translation>Das zu schreibende Modell. Es darf MODEL selbst sein.</translation>
    </message>
    <message>
        <source>Does not run the model before and after each rewrite.</source>
        <translation>Führt das Modell nicht vor und nach jeder Umformung aus.</translation>
    </message>
    <message>
        <source>Writes the weights to a data file beside OUT.</source>
        <translation>Schreibt die Gewichte in eine Datendatei neben OUT.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 The pass %2 fixes this.</source>
        <translation>%1 Der Pass %2 behebt das.</translation>
    </message>
    <message>
        <source>Lists every problem of a model, each with its node or value.</source>
        <translation>Listet alle Probleme eines Modells auf, jeweils mit Knoten oder Wert.</translation>
    </message>
    <message>
        <source>Skips loading the model in ONNX Runtime, which reads all weights.</source>
        <translation>Prüft nicht, ob ONNX Runtime das Modell lädt, wobei alle Gewichte gelesen würden.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Geben Sie die zu schreibende Datei mit -o an.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner %2 existiert nicht.</translation>
    </message>
    <message>
        <source>An ONNX model.</source>
        <translation>Ein ONNX-Modell.</translation>
    </message>
    <message>
        <source>Reads data files outside the model&apos;s folder. Only for models that you trust.</source>
        <translation>Liest Datendateien außerhalb des Modellordners. Nur für Modelle, denen Sie vertrauen.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>The outputs were not compared. %1</source>
        <translation>Die Ausgaben wurden nicht verglichen. %1</translation>
    </message>
    <message>
        <source>Outputs, on the same inputs</source>
        <translation>Ausgaben bei gleichen Eingaben</translation>
    </message>
    <message>
        <source>Lists what differs between two models in structure and in weights, and how far their outputs differ.</source>
        <translation>Listet auf, worin sich zwei Modelle in Struktur und Gewichten unterscheiden und wie weit ihre Ausgaben abweichen.</translation>
    </message>
    <message>
        <source>The older model.</source>
        <translation>Das ältere Modell.</translation>
    </message>
    <message>
        <source>The newer model.</source>
        <translation>Das neuere.</translation>
    </message>
    <message>
        <source>Does not run the models.</source>
        <translation>Führt die Modelle nicht aus.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>%1 fehlt. %2</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. %2</source>
        <translation>Das Argument &apos;%1&apos; ist eines zu viel. %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Prints the result as one JSON object.</source>
        <translation>Gibt das Ergebnis als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Befehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opsets</translation>
    </message>
    <message>
        <source>Operators (nodes: %1)</source>
        <translation>Operatoren (Knoten: %1)</translation>
    </message>
    <message>
        <source>Trainable tensors</source>
        <translation>Trainierbare Tensoren</translation>
    </message>
    <message>
        <source>Terms of the loss &apos;%1&apos;</source>
        <translation>Terme des Verlusts &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR-Version</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Lists a model&apos;s inputs, outputs, opsets, operators and trainable tensors.</source>
        <translation>Listet Eingaben, Ausgaben, Opsets, Operatoren und trainierbare Tensoren eines Modells auf.</translation>
    </message>
    <message>
        <source>--%1 takes numbers, not &apos;%2&apos;.</source>
        <translation>--%1 erwartet Zahlen, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>--%1 erwartet den Namen einer Eingabe, ein &apos;=&apos; und einen Wert, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;. It has %2.</source>
        <translation>Das Modell hat keine Eingabe &apos;%1&apos;. Es hat %2.</translation>
    </message>
    <message>
        <source>--dim takes a name and a size, such as batch=2, not &apos;%1&apos;.</source>
        <translation>--dim erwartet einen Namen und eine Größe, etwa batch=2, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The inputs have no named dimensions, so &apos;%1&apos; cannot be set.</source>
        <translation>Die Eingaben haben keine benannten Dimensionen, daher lässt sich &apos;%1&apos; nicht setzen.</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. The named dimensions are %2.</source>
        <translation>Keine Eingabe hat eine Dimension &apos;%1&apos;. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>--generate takes one of %1, followed by a colon and up to two numbers, not &apos;%2&apos;.</source>
        <translation>--generate erwartet eines von %1 und bis zu zwei Zahlen nach einem Doppelpunkt, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 erwartet eines von %2, nicht &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one number, not &apos;%2&apos;.</source>
        <translation>--%1 erwartet eine einzelne Zahl, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>An input&apos;s values, such as x=1,2,3 or x=[[1,2],[3,4]].</source>
        <translation>Die Werte einer Eingabe, etwa x=1,2,3 oder x=[[1,2],[3,4]].</translation>
    </message>
    <message>
        <source>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input.</source>
        <translation>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE oder range:START,STEP für eine Eingabe.</translation>
    </message>
    <message>
        <source>The size of a named dimension. May be repeated.</source>
        <translation>Die Größe einer benannten Dimension. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The random seed; 0 by default.</source>
        <translation>Der Seed für alles Zufällige; standardmäßig 0.</translation>
    </message>
    <message>
        <source>The table&apos;s columns for one input, by name or by number from 1.</source>
        <translation>Die Tabellenspalten für eine Eingabe, nach Namen oder Nummer ab 1.</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>Eine auszulassende Spalte. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The names in the label column that stand for 0, 1, 2…</source>
        <translation>Die Namen in der Label-Spalte, die für 0, 1, 2… stehen</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>Ob die Tabelle eine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>The table&apos;s separator: , ; | tab or space.</source>
        <translation>Das Trennzeichen der Tabelle: , ; | tab oder space.</translation>
    </message>
    <message>
        <source>The table&apos;s decimal mark.</source>
        <translation>Das Dezimalzeichen der Tabelle.</translation>
    </message>
    <message>
        <source>The position of the channel axis in images.</source>
        <translation>Wo Bilder ihre Kanäle haben.</translation>
    </message>
    <message>
        <source>Feeds images in the order blue, green, red.</source>
        <translation>Übergibt Bilder als Blau, Grün, Rot.</translation>
    </message>
    <message>
        <source>Keeps each image&apos;s aspect ratio, and crops it.</source>
        <translation>Behält das Seitenverhältnis von Bildern und schneidet sie zu.</translation>
    </message>
    <message>
        <source>The factor for pixel values; 1/255 by default for floats.</source>
        <translation>Multipliziert die Pixel; bei Floats standardmäßig 1/255.</translation>
    </message>
    <message>
        <source>The mean to subtract after scaling: one number, or one for each channel.</source>
        <translation>Wird dann abgezogen: eine Zahl oder eine je Kanal.</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one for each channel.</source>
        <translation>Dadurch wird dann geteilt.</translation>
    </message>
    <message>
        <source>--seed takes a whole number, not &apos;%1&apos;.</source>
        <translation>--seed erwartet eine ganze Zahl, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s execution provider; CPU by default.</source>
        <translation>Der Execution Provider von ONNX Runtime; standardmäßig CPU.</translation>
    </message>
    <message>
        <source>A library of custom operators to load. Its code will run. May be repeated.</source>
        <translation>Eine Bibliothek benutzerdefinierter Operatoren, die geladen und damit ausgeführt wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The library %1 does not exist.</source>
        <translation>Es gibt keine Bibliothek %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>Erforderlich.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Standard: %1.</translation>
    </message>
    <message>
        <source>Lists every pass with its options.</source>
        <translation>Listet jeden Pass mit seinen Optionen auf.</translation>
    </message>
    <message>
        <source>Prints the rewrites as a Markdown table.</source>
        <translation>Gibt die Umformungen als Markdown-Tabelle aus.</translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>Der Name %1 muss auf .svg, .png, .pdf oder .dot enden.</translation>
    </message>
    <message>
        <source>Draws a model&apos;s graph.</source>
        <translation>Zeichnet den Graphen eines Modells.</translation>
    </message>
    <message>
        <source>The image to write: .svg, .png, .pdf or .dot.</source>
        <translation>Das zu schreibende Bild: .svg, .png, .pdf oder .dot.</translation>
    </message>
    <message>
        <source>Unfolds every block.</source>
        <translation>Klappt jeden Block auf.</translation>
    </message>
    <message>
        <source>Lets the graph flow from left to right.</source>
        <translation>Lässt den Graphen von links nach rechts fließen.</translation>
    </message>
    <message>
        <source>Leaves out the nodes that only compute shapes.</source>
        <translation>Lässt die Knoten aus, die nur Formen berechnen.</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>Das Modell ist nicht gelaufen.</translation>
    </message>
    <message>
        <source>Compared with the expected values</source>
        <translation>Verglichen mit den erwarteten Werten</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>Kein Wert enthält NaN oder Unendlich.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n Aufruf</numerusform>
            <numerusform>%n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Zeit nach Operator</translation>
    </message>
    <message>
        <source>An intermediate value to print as well. May be repeated.</source>
        <translation>Ein Zwischenwert, der mit ausgegeben wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A file or a test-data folder with the expected outputs.</source>
        <translation>Eine Datei oder ein Testdatenordner mit den erwarteten Ausgaben.</translation>
    </message>
    <message>
        <source>The relative tolerance for --expect; 1e-3 by default.</source>
        <translation>Die relative Toleranz für --expect; standardmäßig 1e-3.</translation>
    </message>
    <message>
        <source>The absolute tolerance for --expect; 1e-7 by default.</source>
        <translation>Die absolute Toleranz für --expect; standardmäßig 1e-7.</translation>
    </message>
    <message>
        <source>Names the first node that gives NaN or infinity.</source>
        <translation>Nennt den ersten Knoten, der NaN oder Unendlich liefert.</translation>
    </message>
    <message>
        <source>Lists the time by operator.</source>
        <translation>Listet die Zeit nach Operator auf.</translation>
    </message>
    <message>
        <source>Runs a model, and prints its outputs. Inputs that are not given are generated.</source>
        <translation>Führt ein Modell aus und zeigt seine Ausgaben. Nicht angegebene Eingaben werden generiert.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &apos;%2&apos;.</source>
        <translation>--%1 erwartet eine ganze Zahl, nicht &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>Validierung: %1</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>Nach Epoche</translation>
    </message>
    <message>
        <source>Name the data to train on with --data.</source>
        <translation>Geben Sie die Trainingsdaten mit --data an.</translation>
    </message>
    <message>
        <source>The model with its new weights.</source>
        <translation>Das Modell mit seinen neuen Gewichten.</translation>
    </message>
    <message>
        <source>The number of rows in each step; 10 by default.</source>
        <translation>Zeilen je Schritt; standardmäßig 10.</translation>
    </message>
    <message>
        <source>Starts from random weights, drawn from the seed.</source>
        <translation>Beginnt mit Gewichten, die aus dem Seed gezogen werden.</translation>
    </message>
    <message>
        <source>The output to minimize, if there are several losses.</source>
        <translation>Die zu minimierende Ausgabe, falls es mehrere Verluste gibt.</translation>
    </message>
    <message>
        <source>The number of threads; one for each core by default.</source>
        <translation>Für die Runtime; standardmäßig einer je Kern.</translation>
    </message>
    <message>
        <source>Writes the model without its loss.</source>
        <translation>Schreibt das Modell ohne seinen Verlust.</translation>
    </message>
    <message>
        <source>Also writes one training step as a separate model.</source>
        <translation>Schreibt außerdem einen Trainingsschritt als eigenes Modell.</translation>
    </message>
    <message>
        <source>Trains a model that has a loss.</source>
        <translation>Trainiert ein Modell, das einen Verlust hat.</translation>
    </message>
    <message>
        <source>A helper program received an unknown request. It may belong to another version of Graft.</source>
        <translation>Ein Hilfsprogramm hat eine unbekannte Anfrage erhalten; es hat möglicherweise eine andere Version.</translation>
    </message>
    <message>
        <source>Graft, an editor for ONNX models. Without a command, it opens its window.</source>
        <translation>Graft, ein Editor für ONNX-Modelle. Ohne Befehl öffnet er sein Fenster.</translation>
    </message>
    <message>
        <source>Models and lessons to open.</source>
        <translation>Zu öffnende Modelle und Lektionen.</translation>
    </message>
    <message>
        <source>Saves the window once the graph is painted, then quits.</source>
        <translation>Speichert das Fenster, sobald der Graph gezeichnet ist, und beendet sich dann.</translation>
    </message>
    <message>
        <source>Makes --screenshot wait for the shapes, the check and the run too.</source>
        <translation>Lässt --screenshot auch auf die Formen, die Prüfung und den Lauf warten.</translation>
    </message>
    <message>
        <source>The theme for this run: light or dark.</source>
        <translation>light oder dark, nur für dieses Mal.</translation>
    </message>
    <message>
        <source>Makes --screenshot report as one JSON object.</source>
        <translation>Lässt --screenshot als ein JSON-Objekt berichten.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation>--theme erwartet light oder dark, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No display is available for the window. See --help for the commands that work without one.</source>
        <translation>Es gibt kein Display für das Fenster. --help nennt die Befehle, die keines brauchen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Saving replaces that version; Save As keeps both.</source>
        <translation>Ein anderes Programm hat %1 seit dem Öffnen geändert. „Speichern“ ersetzt jene Version; „Speichern unter“ behält beide.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX text (*.onnxtxt)</source>
        <translation>ONNX-Text (*.onnxtxt)</translation>
    </message>
    <message>
        <source>ONNX as JSON (*.json)</source>
        <translation>ONNX als JSON (*.json)</translation>
    </message>
    <message>
        <source>ONNX as textproto (*.textproto)</source>
        <translation>ONNX als textproto (*.textproto)</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>Modell speichern unter</translation>
    </message>
    <message>
        <source>Save the history as a recipe</source>
        <translation>Verlauf als Rezept speichern</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved</source>
        <translation>Das Rezept wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Apply a recipe or a parameter replacement file</source>
        <translation>Rezept oder Parameterersetzungsdatei anwenden</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Graphviz source (*.dot)</source>
        <translation>Graphviz-Quelltext (*.dot)</translation>
    </message>
    <message>
        <source>Export the image</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>The image was not exported</source>
        <translation>Das Bild wurde nicht exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation>
            <numerusform>%n Knoten samt Gewichten kopiert.</numerusform>
            <numerusform>%n Knoten samt Gewichten kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>To disconnect an input, click its edge first.</source>
        <translation>Klicken Sie auf die Kante in einen Knoten, um sie zu trennen.</translation>
    </message>
    <message>
        <source>Delete with its unused i&amp;nputs</source>
        <translation>Löschen sa&amp;mt allem, was nur dafür nötig ist</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>Ü&amp;berbrücken</translation>
    </message>
    <message>
        <source>Rena&amp;me the value…</source>
        <translation>Wert &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Change the o&amp;perator…</source>
        <translation>&amp;Operator ändern…</translation>
    </message>
    <message>
        <source>Insert a &amp;Transpose…</source>
        <translation>Trans&amp;pose einfügen…</translation>
    </message>
    <message>
        <source>Add an &amp;input…</source>
        <translation>&amp;Eingabe hinzufügen…</translation>
    </message>
    <message>
        <source>Make it an &amp;output</source>
        <translation>&amp;Zur Ausgabe machen</translation>
    </message>
    <message>
        <source>Add an o&amp;utput…</source>
        <translation>&amp;Ausgabe hinzufügen…</translation>
    </message>
    <message>
        <source>Set an input&apos;s &amp;shape…</source>
        <translation>&amp;Form einer Eingabe festlegen…</translation>
    </message>
    <message>
        <source>Transpose t&amp;he input or output…</source>
        <translation>Eingabe oder Ausgabe t&amp;ransponieren…</translation>
    </message>
    <message>
        <source>&amp;Reorder inputs and outputs…</source>
        <translation>Ein- und Ausgaben um&amp;ordnen…</translation>
    </message>
    <message>
        <source>&amp;Extract a part…</source>
        <translation>Teil e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Mer&amp;ge a model…</source>
        <translation>&amp;Modell anfügen…</translation>
    </message>
    <message>
        <source>Prefi&amp;x names…</source>
        <translation>Namen mit &amp;Präfix versehen…</translation>
    </message>
    <message>
        <source>&amp;View the values…</source>
        <translation>&amp;Werte anzeigen…</translation>
    </message>
    <message>
        <source>&amp;Add a weight…</source>
        <translation>Gewicht &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>&amp;Füllen…</translation>
    </message>
    <message>
        <source>&amp;Replace from a file…</source>
        <translation>&amp;Aus Datei ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Cast…</source>
        <translation>T&amp;yp umwandeln…</translation>
    </message>
    <message>
        <source>&amp;Import weights by name…</source>
        <translation>Mehrere nach Namen &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export weights…</source>
        <translation>Auswahl oder alle e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Turn into an in&amp;put</source>
        <translation>In &amp;Eingabe umwandeln</translation>
    </message>
    <message>
        <source>Turn into a &amp;weight…</source>
        <translation>In &amp;Gewicht umwandeln…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>Ge&amp;wichte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Color by</source>
        <translation>E&amp;infärben nach</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panels</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save with external &amp;data…</source>
        <translation>Mit externen &amp;Daten speichern…</translation>
    </message>
    <message>
        <source>A&amp;pply a recipe…</source>
        <translation>&amp;Rezept anwenden…</translation>
    </message>
    <message>
        <source>Save the &amp;history as a recipe…</source>
        <translation>Verlauf als Rezept s&amp;peichern…</translation>
    </message>
    <message>
        <source>&amp;Export the image…</source>
        <translation>Bild &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Add &amp;loss…</source>
        <translation>&amp;Verlust hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;penalty…</source>
        <translation>&amp;Strafterm hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;write…</source>
        <translation>&amp;Umformen…</translation>
    </message>
    <message>
        <source>Add &amp;gradients…</source>
        <translation>&amp;Gradienten hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Trainieren…</translation>
    </message>
    <message>
        <source>Compare &amp;versions…</source>
        <translation>&amp;Versionen vergleichen…</translation>
    </message>
    <message>
        <source>Mark as &amp;trainable</source>
        <translation>Als &amp;trainierbar markieren</translation>
    </message>
    <message>
        <source>Mark as &amp;not trainable</source>
        <translation>Als &amp;nicht trainierbar markieren</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>Graph einpa&amp;ssen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Unfold all blocks</source>
        <translation>&amp;Alle Blöcke aufklappen</translation>
    </message>
    <message>
        <source>Fold to the o&amp;verview</source>
        <translation>Zur Ü&amp;bersicht zuklappen</translation>
    </message>
    <message>
        <source>Unfold the selected &amp;block</source>
        <translation>Gewählten Blo&amp;ck aufklappen</translation>
    </message>
    <message>
        <source>Fol&amp;d around the selection</source>
        <translation>Um die Aus&amp;wahl zuklappen</translation>
    </message>
    <message>
        <source>&amp;Leave the subgraph</source>
        <translation>Subgraph &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation>Nä&amp;chster Treffer</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>&amp;Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Hide &amp;shape arithmetic</source>
        <translation>&amp;Formarithmetik ausblenden</translation>
    </message>
    <message>
        <source>&amp;Trace the selection&apos;s inputs and outputs</source>
        <translation>Vorgänger und &amp;Nachfolger der Auswahl verfolgen</translation>
    </message>
    <message>
        <source>&amp;Horizontal flow</source>
        <translation>&amp;Horizontaler Fluss</translation>
    </message>
    <message>
        <source>Operator &amp;family</source>
        <translation>Operator&amp;familie</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>&amp;Parameter</translation>
    </message>
    <message>
        <source>&amp;Multiply-adds</source>
        <translation>&amp;Multiply-Adds</translation>
    </message>
    <message>
        <source>&amp;Gradient norm, while training</source>
        <translation>&amp;Gradientennorm, beim Training</translation>
    </message>
    <message>
        <source>&amp;Value range</source>
        <translation>&amp;Wertebereich</translation>
    </message>
    <message>
        <source>Share of &amp;zeros</source>
        <translation>Anteil der &amp;Nullen</translation>
    </message>
    <message>
        <source>&amp;Time per node</source>
        <translation>&amp;Zeit pro Knoten</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>&amp;Zusammenfassung…</translation>
    </message>
    <message>
        <source>As O&amp;NNX text…</source>
        <translation>Als ONNX-&amp;Text…</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>Run with new rand&amp;om inputs</source>
        <translation>Mit &amp;anderen Eingaben ausführen</translation>
    </message>
    <message>
        <source>&amp;Inputs…</source>
        <translation>&amp;Eingaben…</translation>
    </message>
    <message>
        <source>Pro&amp;vider and custom operators…</source>
        <translation>&amp;Provider und benutzerdefinierte Operatoren…</translation>
    </message>
    <message>
        <source>&amp;Compare with expected outputs…</source>
        <translation>Mit erwarteten Ausgaben ver&amp;gleichen…</translation>
    </message>
    <message>
        <source>&amp;Export the outputs…</source>
        <translation>Ausgaben e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Find the first &amp;NaN or infinity</source>
        <translation>Erstes &amp;NaN oder Unendlich finden</translation>
    </message>
    <message>
        <source>&amp;Pin or unpin the value</source>
        <translation>Wert an&amp;heften oder lösen</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .png.</source>
        <translation>%1 kann nicht geschrieben werden: Geben Sie der Datei die Endung .png.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>A new language takes effect after a restart. The translations were made by a language model.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Graft cannot look at values inside a %1 node.</source>
        <translation>Graft kann Werte im Inneren eines %1-Knotens nicht einsehen.</translation>
    </message>
    <message>
        <source>The body of &apos;%1&apos; has too few outputs.</source>
        <translation>Der Rumpf von &apos;%1&apos; hat zu wenige Ausgaben.</translation>
    </message>
    <message>
        <source>Inside a subgraph or a function, Graft can only show tensors whose type is known.</source>
        <translation>In einem Subgraphen oder einer Funktion kann Graft nur Tensoren mit bekanntem Typ zeigen.</translation>
    </message>
    <message>
        <source>Nothing calls this function.</source>
        <translation>Nichts ruft diese Funktion auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation>&apos;%1&apos; als %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>Er erhielt %1.</translation>
    </message>
    <message>
        <source>%1 keeps the shape of &apos;%2&apos;.</source>
        <translation>%1 behält die Form von &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>It follows from the rule of %1 for &apos;%2&apos; and its other inputs.</source>
        <translation>Sie folgt aus der Regel von %1 für &apos;%2&apos; und die übrigen Eingaben.</translation>
    </message>
    <message>
        <source>repeated along a new axis of %1</source>
        <translation>entlang einer neuen Achse der Größe %1 wiederholt</translation>
    </message>
    <message>
        <source>stretched from 1 to %1 on axis %2</source>
        <translation>auf Achse %2 von 1 auf %1 gestreckt</translation>
    </message>
    <message>
        <source>  &apos;%1&apos; (%2) is %3.</source>
        <translation>  &apos;%1&apos; (%2) wird %3.</translation>
    </message>
    <message>
        <source>used for every element</source>
        <translation>für jedes Element verwendet</translation>
    </message>
    <message>
        <source>%1 works element by element, and keeps its inputs&apos; shape.</source>
        <translation>%1 arbeitet elementweise und behält die Form seiner Eingaben.</translation>
    </message>
    <message>
        <source>%1 broadcasts: its inputs&apos; shapes line up from the right.</source>
        <translation>%1 nutzt Broadcasting: Die Formen seiner Eingaben werden von rechts ausgerichtet.</translation>
    </message>
    <message>
        <source>%1 of %2 and %3: the shared dimension %4 is summed over.</source>
        <translation>%1 von %2 und %3: Über die gemeinsame Größe %4 wird summiert.</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 transponiert</translation>
    </message>
    <message>
        <source>  %1 rows come from &apos;%2&apos;, and %3 columns from &apos;%4&apos;.</source>
        <translation>  %1 Zeilen kommen von &apos;%2&apos; und %3 Spalten von &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>%1 keeps the batch, and its weight gives it %2 channels.</source>
        <translation>%1 behält den Batch, und sein Gewicht ergibt %2 Kanäle.</translation>
    </message>
    <message>
        <source>%1 keeps the batch and the %2 channels.</source>
        <translation>%1 behält den Batch und die %2 Kanäle.</translation>
    </message>
    <message>
        <source>(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5</source>
        <translation>(%1 + Padding %2 − Kernel %3) / Stride %4 + 1, nach %5 gerundet</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>%1 × stride %2</source>
        <translation>%1 × Stride %2</translation>
    </message>
    <message>
        <source>%1 / stride %2, rounded up</source>
        <translation>%1 / Stride %2, nach oben gerundet</translation>
    </message>
    <message>
        <source>(%1 − 1) × stride %2 + kernel %3 − padding %4</source>
        <translation>(%1 − 1) × Stride %2 + Kernel %3 − Padding %4</translation>
    </message>
    <message>
        <source>  Axis %1: %2 = %3</source>
        <translation>  Achse %1: %2 = %3</translation>
    </message>
    <message>
        <source>  Axis %1 goes from %2 to %3.</source>
        <translation>  Achse %1 ändert sich von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 has no axes, and noop_with_empty_axes: it reduces nothing.</source>
        <translation>%1 hat keine Achsen, dazu noop_with_empty_axes: Es wird nichts reduziert.</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and leaves each with size 1.</source>
        <translation>%1 reduziert Achsen von %2 und belässt jede mit Größe 1.</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and drops them.</source>
        <translation>%1 reduziert Achsen von %2 und entfernt sie.</translation>
    </message>
    <message>
        <source>Transpose reorders the axes of %1.</source>
        <translation>Transpose ordnet die Achsen von %1 um.</translation>
    </message>
    <message>
        <source>  Axis %1 (%2) was axis %3.</source>
        <translation>  Achse %1 (%2) war Achse %3.</translation>
    </message>
    <message>
        <source>Concat joins %1; their sizes add up on axis %2.</source>
        <translation>Concat verkettet %1; ihre Größen addieren sich auf Achse %2.</translation>
    </message>
    <message>
        <source>Reshape keeps the elements of %1 in order, and takes its shape from the values of &apos;%2&apos;.</source>
        <translation>Reshape behält die Reihenfolge der Elemente von %1 und entnimmt die Form den Werten von &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Flatten multiplies the sizes of %1 before axis %2, and those from there on.</source>
        <translation>Flatten multipliziert die Größen von %1 vor Achse %2 sowie die ab dort.</translation>
    </message>
    <message>
        <source>Gather replaces axis %1 of %2 by the shape of its indices, %3.</source>
        <translation>Gather ersetzt Achse %1 von %2 durch die Form seiner Indizes, %3.</translation>
    </message>
    <message>
        <source>Expand broadcasts to the shape that &apos;%1&apos; holds.</source>
        <translation>Expand erweitert per Broadcasting auf die Form, die &apos;%1&apos; enthält.</translation>
    </message>
    <message>
        <source>Squeeze drops axes of size 1 from %1.</source>
        <translation>Squeeze entfernt Achsen der Größe 1 aus %1.</translation>
    </message>
    <message>
        <source>Unsqueeze adds axes of size 1 to %1.</source>
        <translation>Unsqueeze fügt Achsen der Größe 1 zu %1 hinzu.</translation>
    </message>
    <message>
        <source>Shape gives one number for each axis of %1.</source>
        <translation>Shape liefert eine Zahl für jede Achse von %1.</translation>
    </message>
    <message>
        <source>It is the shape of the tensor in the %1 node.</source>
        <translation>Es ist die Form des Tensors im %1-Knoten.</translation>
    </message>
    <message>
        <source>It follows from the outputs of the %1 node&apos;s subgraphs.</source>
        <translation>Sie folgt aus dem, was die Subgraphen von %1 ausgeben.</translation>
    </message>
    <message>
        <source>The output shape of %1 depends on the values of its inputs, not only on their shapes.</source>
        <translation>%1 erhält seine Form aus den gelesenen Werten und nicht aus deren Form.</translation>
    </message>
    <message>
        <source>%1 changes the sizes of %2.</source>
        <translation>%1 ändert die Größen von %2.</translation>
    </message>
    <message>
        <source>%1 is axis %2 of the input &apos;%3&apos;.</source>
        <translation>%1 ist Achse %2 der Eingabe &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The shape is that of the stored tensor.</source>
        <translation>Die Form ist die des gespeicherten Tensors.</translation>
    </message>
    <message>
        <source>The model declares this shape.</source>
        <translation>Das Modell deklariert diese Form.</translation>
    </message>
    <message>
        <source>The model declares this shape. A name stands for a size that the caller chooses.</source>
        <translation>Das Modell deklariert diese Form. Ein Name steht für eine Größe, die der Aufrufer wählt.</translation>
    </message>
    <message>
        <source>The value comes from outside this graph, and keeps its shape.</source>
        <translation>Der Wert kommt von außerhalb dieses Graphen und behält seine Form.</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite among %3</source>
        <translation>%1 NaN und %2 unendliche Werte unter %3</translation>
    </message>
    <message>
        <source>%1 NaN among %2</source>
        <translation>%1 NaN unter %2</translation>
    </message>
    <message>
        <source>%1 infinite among %2</source>
        <translation>%1 unendliche Werte unter %2</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has %2.</source>
        <translation>Die Eingabe &apos;%1&apos; enthält %2.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; gives %3.</source>
        <translation>%1 &apos;%2&apos; liefert %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2.</source>
        <translation>&apos;%1&apos; enthält bereits %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from %2 to %3.</source>
        <translation>&apos;%1&apos; reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3</source>
        <translation>%1 von %2 Elementen weichen ab, um bis zu %3</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>comes from another node</source>
        <translation>kommt von einem anderen Knoten</translation>
    </message>
    <message>
        <source>was &apos;%1&apos;</source>
        <translation>war &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>in %1 of &apos;%2&apos;</source>
        <translation>in %1 von &apos;%2&apos;</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>input %1 comes from another node</source>
        <translation>Eingabe %1 kommt von einem anderen Knoten</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>the defaults of its attributes</source>
        <translation>die Standardwerte ihrer Attribute</translation>
    </message>
    <message>
        <source>in the function %1</source>
        <translation>in der Funktion %1</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>Umbenannt: %1.</translation>
    </message>
    <message>
        <source>The models have the same structure and weights.</source>
        <translation>Gleich in Struktur und Gewichten.</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>%1 hinzugefügt, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Weights: %3 → %4.</source>
        <translation>Knoten: %1 → %2. Gewichte: %3 → %4.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>The first model does not run: %1</source>
        <translation>Das erste Modell läuft nicht: %1</translation>
    </message>
    <message>
        <source>The second model does not run: %1</source>
        <translation>Das zweite Modell läuft nicht: %1</translation>
    </message>
    <message>
        <source>This value was not computed in this run.</source>
        <translation>Dieser Lauf kam hier nicht vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation>
            <numerusform>%n-mal berechnet.</numerusform>
            <numerusform>%n-mal berechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click the weight to see it.</source>
        <translation>Doppelklicken Sie auf das Gewicht, um es zu sehen.</translation>
    </message>
    <message>
        <source>Its type is not known.</source>
        <translation>Sein Typ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Was %1.</source>
        <translation>Vorher %1.</translation>
    </message>
    <message>
        <source>Unchanged.</source>
        <translation>Unverändert.</translation>
    </message>
    <message>
        <source>Changed by %1, from %2.</source>
        <translation>Um %1 geändert, vorher %2.</translation>
    </message>
    <message>
        <source>%1 of %2 changed, by up to %3.</source>
        <translation>%1 von %2 geändert, um bis zu %3.</translation>
    </message>
    <message>
        <source>The model no longer has this value.</source>
        <translation>Der Wert ist derzeit nicht im Modell.</translation>
    </message>
    <message>
        <source>%1: the class &apos;%2&apos; is number %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>%1: Die Klasse &apos;%2&apos; hat die Nummer %3, die Klassen des Modells sind aber 0 bis %4.</translation>
    </message>
    <message>
        <source>%1: the class is missing (&apos;%2&apos;).</source>
        <translation>%1: Die Klasse fehlt (&apos;%2&apos;).</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is none of the classes %3.</source>
        <translation>%1: &apos;%2&apos; ist keine der Klassen %3.</translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation>Klassen: %1.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 classes, and the model has %3. %4</source>
        <translation>Die Spalte &apos;%1&apos; nennt %2 Klassen, das Modell hat aber %3. %4</translation>
    </message>
    <message>
        <source>%1: the class %2 is not among the model&apos;s %3.</source>
        <translation>%1: Die Klasse %2 gehört nicht zu den %3 des Modells.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a 1 at the class that the column &apos;%2&apos; names.</source>
        <translation>&apos;%1&apos; hat eine 1 bei der Klasse, die die Spalte &apos;%2&apos; nennt.</translation>
    </message>
    <message>
        <source>No column is left to feed an input.</source>
        <translation>Es ist keine Spalte übrig, um eine Eingabe zu speisen.</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>Nicht verwendet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation>
            <numerusform>Spalte %1</numerusform>
            <numerusform>Spalten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no column &apos;%1&apos;, only the %2.</source>
        <translation>Die Tabelle hat keine Spalte &apos;%1&apos;, nur die %2.</translation>
    </message>
    <message>
        <source>Skipped the index column.</source>
        <translation>Die Indexspalte wurde übersprungen.</translation>
    </message>
    <message>
        <source>The table has one column too many. The first may be an index, or the last a label. Ignore one of them.</source>
        <translation>Die Tabelle hat eine Spalte zu viel. Die erste könnte ein Index oder die letzte ein Label sein: Ignorieren Sie eine.</translation>
    </message>
    <message>
        <source>The table has no column for &apos;%1&apos;, so it is generated.</source>
        <translation>Die Tabelle hat keine Spalte mehr für &apos;%1&apos;, daher wird diese Eingabe generiert.</translation>
    </message>
    <message>
        <source>No columns are named like the inputs &apos;%1&apos; and &apos;%2&apos;. Choose the columns for each of them.</source>
        <translation>Für die Eingaben &apos;%1&apos; und &apos;%2&apos; gibt es keine gleichnamige Spalte. Geben Sie an, welche Spalten sie speisen.</translation>
    </message>
    <message>
        <source>Any of the %1 may be the label. Choose the label column, or ignore one of them.</source>
        <translation>Die %1 könnten jeweils das Label sein. Ignorieren Sie eine, oder geben Sie an, welche es ist.</translation>
    </message>
    <message>
        <source>The table has one column too many. &apos;%1&apos; may be an index, or &apos;%2&apos; a label. Ignore one of them.</source>
        <translation>Die Tabelle hat eine Spalte zu viel. &apos;%1&apos; könnte ein Index oder &apos;%2&apos; ein Label sein: Ignorieren Sie eine.</translation>
    </message>
    <message>
        <source>Input &apos;%1&apos;: %2</source>
        <translation>Eingabe &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>Choose a file for it.</source>
        <translation>Wählen Sie eine Datei dafür.</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. It has %3.</source>
        <translation>%1 hat kein Array &apos;%2&apos;. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>typed values</source>
        <translation>eingetippte Werte</translation>
    </message>
    <message>
        <source>The folder %1 has %2 inputs, and the model takes %3.</source>
        <translation>Der Ordner %1 enthält %2 Eingaben, das Modell erwartet aber %3.</translation>
    </message>
    <message>
        <source>No array of %1 is named like an input, such as &apos;%2&apos;. It has %3.</source>
        <translation>Kein Array in %1 heißt wie eine Eingabe, etwa &apos;%2&apos;. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>%1 holds one array, but the model has %2 inputs. Assign the file to one input.</source>
        <translation>%1 enthält einen Wert, das Modell hat aber %2 zu speisende Eingaben. Weisen Sie ihn einer davon zu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, as in the data, instead of %3.</source>
        <translation>&apos;%1&apos; ist wie in den Daten %2 und nicht %3.</translation>
    </message>
    <message>
        <source>There is a closing bracket without an opening one.</source>
        <translation>Eine Klammer wird geschlossen, die nicht geöffnet wurde.</translation>
    </message>
    <message>
        <source>The nested lists have different lengths: %1 and %2.</source>
        <translation>Eine Liste hat %1 Einträge, eine andere daneben %2.</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Eine Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>It takes a %1, which only a .pb file can hold.</source>
        <translation>Sie erwartet den Typ %1, den nur eine .pb-Datei enthalten kann.</translation>
    </message>
    <message>
        <source>It takes %1, and the values have the shape %2.</source>
        <translation>Sie erwartet %1, die Werte haben aber die Form %2.</translation>
    </message>
    <message>
        <source>Read &apos;%1&apos; as %2, from %3.</source>
        <translation>&apos;%1&apos; wurde als %2 gelesen, ursprünglich %3.</translation>
    </message>
    <message>
        <source>Converted &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; wurde von %2 in %3 umgewandelt.</translation>
    </message>
    <message>
        <source>Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]].</source>
        <translation>Tippen Sie die Werte ein, etwa 1, 2, 3 oder [[1, 2], [3, 4]].</translation>
    </message>
    <message>
        <source>Lists and single values are mixed at the same level of brackets.</source>
        <translation>Die Klammern ergeben keine Form: Listen und Werte stehen nebeneinander.</translation>
    </message>
    <message numerus="yes">
        <source>The shape %1 cannot be filled with %n value(s).</source>
        <translation>
            <numerusform>%1 lässt sich mit %n Wert nicht füllen.</numerusform>
            <numerusform>%1 lässt sich mit %n Werten nicht füllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; would have the shape %2, which is too large to generate.</source>
        <translation>Die Eingabe &apos;%1&apos; hätte die Form %2 und wäre damit zu groß zum Generieren.</translation>
    </message>
    <message>
        <source>Graft cannot generate values of type %1 for the input &apos;%2&apos;.</source>
        <translation>Graft kann für die Eingabe &apos;%2&apos; keine Werte vom Typ %1 generieren.</translation>
    </message>
    <message>
        <source>The folder %1 has no images.</source>
        <translation>Der Ordner %1 enthält keine Bilder.</translation>
    </message>
    <message>
        <source>Cannot read the image %1: %2.</source>
        <translation>Das Bild %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>It takes %1, which is not the shape of an image.</source>
        <translation>Sie erwartet %1, was nicht die Form eines Bildes ist.</translation>
    </message>
    <message>
        <source>It takes %1, which as %2 has %3 channels. An image has 1, 3 or 4.</source>
        <translation>Sie erwartet %1, was als %2 %3 Kanäle hat. Ein Bild hat 1, 3 oder 4.</translation>
    </message>
    <message>
        <source>There are %1 normalization values for %2 channels.</source>
        <translation>Es gibt %1 Zahlen zum Normalisieren, aber %2 Kanäle.</translation>
    </message>
    <message>
        <source>%1 is not the shape of an image.</source>
        <translation>%1 ist nicht die Form eines Bildes.</translation>
    </message>
    <message>
        <source>The standard deviation must not be 0.</source>
        <translation>Die Standardabweichung darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>The first row is 0, 1, 2…, which may be pandas&apos; column numbers. Specify whether the table has a header.</source>
        <translation>Die erste Zeile zählt 0, 1, 2…, so wie pandas Spalten nummeriert. Geben Sie an, ob es eine Kopfzeile gibt.</translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, but each row has %n value(s).</source>
        <translation>
            <numerusform>Die Eingabe &apos;%1&apos; erwartet %2, was Zeilen mit %n Wert nicht füllen.</numerusform>
            <numerusform>Die Eingabe &apos;%1&apos; erwartet %2, was Zeilen mit %n Werten nicht füllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model takes %1 rows at a time, and the table has %2.</source>
        <translation>Das Modell erwartet jeweils %1 Zeilen, die Tabelle hat aber %2.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows are used.</source>
        <translation>Nur die ersten %1 von %2 Zeilen werden verwendet.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3.</source>
        <translation>Zeile %1 von &apos;%2&apos; enthält %3.</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>Zeile %1 von &apos;%2&apos; hat die Klasse %3, die Klassen des Modells sind aber 0 bis %4.</translation>
    </message>
    <message>
        <source>The model has no input with a row for each sample.</source>
        <translation>Das Modell hat keine Eingabe mit einer Zeile je Sample.</translation>
    </message>
    <message>
        <source>The data has no values for the input &apos;%1&apos;.</source>
        <translation>Die Daten enthalten nichts für die Eingabe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so all samples have the same weight.</source>
        <translation>Die Daten enthalten kein &apos;%1&apos;, daher zählen alle Samples gleich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, and &apos;%3&apos; has %4.</source>
        <translation>&apos;%1&apos; hat %2 Zeilen, &apos;%3&apos; aber %4.</translation>
    </message>
    <message>
        <source>Graft cannot train with the type %1 of the input &apos;%2&apos;.</source>
        <translation>Graft kann nicht mit Werten vom Typ %1 trainieren, wie &apos;%2&apos; sie hat.</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>Das Modell hat keinen Verlust &apos;%1&apos;. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>The epochs and the batch size must be at least 1.</source>
        <translation>Epochen und Batchgröße müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The learning rate must be positive.</source>
        <translation>Die Lernrate muss positiv sein.</translation>
    </message>
    <message>
        <source>The validation share must be at least 0 and below 1.</source>
        <translation>Der Anteil für die Validierung muss mindestens 0 und kleiner als 1 sein.</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>Verlust %1</translation>
    </message>
    <message>
        <source>Too few of the %1 rows are left to train on.</source>
        <translation>Von den %1 Zeilen bleiben zu wenige zum Trainieren übrig.</translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the batch size is %1.</source>
        <translation>Der Batch des Modells ist fest, daher ist die Batchgröße %1.</translation>
    </message>
    <message>
        <source>Graft has no gradient for its input %1, &apos;%2&apos;.</source>
        <translation>Graft hat keinen Gradienten für seine Eingabe %1, &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>It may run in training mode.</source>
        <translation>Er läuft möglicherweise im Trainingsmodus.</translation>
    </message>
    <message>
        <source>Inlined the functions first.</source>
        <translation>Zuerst wurden die Funktionen eingebettet.</translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation>
            <numerusform>Zuerst wurde %n Knoten nach der ONNX-Definition zerlegt.</numerusform>
            <numerusform>Zuerst wurden %n Knoten nach der ONNX-Definition zerlegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only floats have gradients.</source>
        <translation>&apos;%1&apos; ist %2, und nur Floats haben Gradienten.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; is on the path to the loss. %3</source>
        <translation>Der %1-Knoten &apos;%2&apos; liegt auf dem Weg zum Verlust. %3</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it.</source>
        <translation>Der Verlust ändert sich mit %1 nicht oder nur sprunghaft.</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it, so that gradient is 0.</source>
        <translation>Der Verlust ändert sich mit %1 nicht oder nur sprunghaft, daher ist dieser Gradient 0.</translation>
    </message>
    <message>
        <source>Graft has no gradient for %1.</source>
        <translation>Graft hat keinen Gradienten für %1.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; blocks its gradient.</source>
        <translation>Der %1-Knoten &apos;%2&apos; steht zwischen ihm und dem Verlust.</translation>
    </message>
    <message>
        <source>The loss does not depend on this weight.</source>
        <translation>Der Verlust erreicht dieses Gewicht nicht.</translation>
    </message>
    <message>
        <source>Graft has no gradient through its statistics.</source>
        <translation>Graft hat keinen Gradienten durch seine Statistiken hindurch.</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; has no subgraph &apos;%2&apos;.</source>
        <translation>Der Knoten &apos;%1&apos; hat keinen Subgraphen &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The model has no subgraph &apos;%1&apos;. A subgraph&apos;s path consists of pairs of a node and an attribute.</source>
        <translation>Das Modell hat kein &apos;%1&apos;. Der Pfad eines Subgraphen besteht aus Paaren von Knoten und Attribut.</translation>
    </message>
    <message>
        <source>Graft cannot make values of type %1.</source>
        <translation>Graft kann keine Werte vom Typ %1 erzeugen.</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 passt nicht in den Typ %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; ist keine Zahl.</translation>
    </message>
    <message>
        <source>Graft cannot make a tensor of type %1.</source>
        <translation>Graft kann keinen Tensor vom Typ %1 erzeugen.</translation>
    </message>
    <message>
        <source>Complex numbers do not fit the type %1.</source>
        <translation>Komplexe Zahlen passen nicht in den Typ %1.</translation>
    </message>
    <message>
        <source>At element %1: %2</source>
        <translation>Bei Element %1: %2</translation>
    </message>
    <message>
        <source>The model uses opset %1, and this needs opset %2 or later.</source>
        <translation>Das Modell verwendet Opset %1, hierfür ist aber Opset %2 oder höher nötig.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is recursive, which ONNX forbids.</source>
        <translation>Die Funktion &apos;%1&apos; ist rekursiv, was ONNX verbietet.</translation>
    </message>
    <message>
        <source>Functions call each other more than %1 deep.</source>
        <translation>Funktionen rufen einander mehr als %1 Ebenen tief auf.</translation>
    </message>
    <message>
        <source>With its functions expanded, the model has more than %1 nodes.</source>
        <translation>Mit aufgelösten Funktionen hat das Modell mehr als %1 Knoten.</translation>
    </message>
    <message>
        <source>A graph with sparse initializers cannot be inlined.</source>
        <translation>Ein Graph mit dünnbesetzten Initializern lässt sich nicht einbetten.</translation>
    </message>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation>
            <numerusform>Graph mit %n Knoten</numerusform>
            <numerusform>Graph mit %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse %1</source>
        <translation>%1, dünnbesetzt</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… insgesamt %1</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>Skalierung %1, Nullpunkt %2</translation>
    </message>
    <message>
        <source>a scale for each block of %1 on axis %2</source>
        <translation>einer Skalierung je Block von %1 auf Achse %2</translation>
    </message>
    <message>
        <source>a scale for each of %1 channels on axis %2</source>
        <translation>einer Skalierung für jeden der %1 Kanäle auf Achse %2</translation>
    </message>
    <message>
        <source>Element %1 is NaN, which cannot be quantized.</source>
        <translation>Element %1 ist NaN und lässt sich nicht quantisieren.</translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Die Datei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1 at byte %2: %3.</source>
        <translation>%1 kann bei Byte %2 nicht gelesen werden: %3.</translation>
    </message>
    <message>
        <source>the file ends there</source>
        <translation>die Datei endet dort</translation>
    </message>
    <message>
        <source>Another program changed %1 after it was opened, so its weights can no longer be read. Reload it.</source>
        <translation>Ein anderes Programm hat %1 nach dem Öffnen geändert, daher sind die Gewichte nicht mehr lesbar. Laden Sie die Datei neu.</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values and %2 indices.</source>
        <translation>Der dünnbesetzte Tensor hat %1 Werte und %2 Indizes.</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor lies outside its shape.</source>
        <translation>Index %1 des dünnbesetzten Tensors liegt außerhalb seiner Form.</translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; at present.</source>
        <translation>Das Modell hat derzeit kein Gewicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The tensor does not hold the elements of %1.</source>
        <translation>Der Tensor enthält nicht die Elemente von %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>billions</comment>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1 K</source>
        <comment>thousands</comment>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>The file is truncated, or is not a TensorProto.</source>
        <translation>Die Datei ist abgeschnitten oder kein TensorProto.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Its name must end in .npy, .npz, .pb or .csv.</source>
        <translation>Der Name muss auf .npy, .npz, .pb oder .csv enden.</translation>
    </message>
    <message>
        <source>The name %1 must end in .npy, .npz, .pb or .csv.</source>
        <translation>Der Name %1 muss auf .npy, .npz, .pb oder .csv enden.</translation>
    </message>
    <message>
        <source>Only an .npz file can hold several tensors.</source>
        <translation>Nur eine .npz-Datei kann mehrere Tensoren enthalten.</translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to a Hugging Face cache. Save it under another name.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei gehört zu einem Hugging-Face-Cache. Speichern Sie sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a different decimal mark from the rest of the table.</source>
        <translation>&apos;%1&apos; hat ein anderes Dezimalzeichen als der Rest der Tabelle.</translation>
    </message>
    <message>
        <source>The external data&apos;s %1 is &apos;%2&apos;, which is not a valid number of bytes.</source>
        <translation>%1 der externen Daten ist &apos;%2&apos;, also keine Anzahl von Bytes.</translation>
    </message>
    <message>
        <source>The data file %1 is missing.</source>
        <translation>Die Datendatei %1 fehlt.</translation>
    </message>
    <message>
        <source>The data file %1 is outside the model&apos;s folder, so it is not read.</source>
        <translation>Die Datendatei %1 liegt außerhalb des Modellordners und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>The tensor has the invalid shape %1.</source>
        <translation>Der Tensor hat die unmögliche Form %1.</translation>
    </message>
    <message>
        <source>The data file %1 is truncated: it has only %2 bytes.</source>
        <translation>Die Datendatei %1 ist abgeschnitten: Sie hat nur %2 Bytes.</translation>
    </message>
    <message>
        <source>The data is marked as external, but no file is named.</source>
        <translation>Die Daten sind als extern markiert, aber es ist keine Datei angegeben.</translation>
    </message>
    <message>
        <source>The data is marked as external, but is also stored in the model.</source>
        <translation>Die Daten sind als extern markiert, aber auch im Modell gespeichert.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at line %3, column %4.</source>
        <translation>%1 ist kein gültiges JSON: %2, in Zeile %3, Spalte %4.</translation>
    </message>
    <message>
        <source>In %1, the name &apos;%2&apos; exceeds the limit of %3 bytes.</source>
        <translation>In %1 überschreitet der Name &apos;%2&apos; die Grenze von %3 Bytes.</translation>
    </message>
    <message>
        <source>In %1, &apos;%2&apos; exceeds the limit of %3 dimensions.</source>
        <translation>In %1 überschreitet &apos;%2&apos; die Grenze von %3 Dimensionen.</translation>
    </message>
    <message>
        <source>%1 nests its subgraphs or types too deeply, at byte %2.</source>
        <translation>%1 verschachtelt Subgraphen oder Typen zu tief, bei Byte %2.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nodes.</source>
        <translation>%1 überschreitet die Grenze von %2 Knoten.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 protobuf messages, at byte %3.</source>
        <translation>%1 überschreitet die Grenze von %2 Teilen, bei Byte %3.</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model.</source>
        <translation>%1 ist kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model: it looks like %2.</source>
        <translation>%1 ist kein ONNX-Modell, sondern anscheinend %2.</translation>
    </message>
    <message>
        <source>%1 holds no graph. It is truncated, or is not an ONNX model.</source>
        <translation>%1 enthält keinen Graphen: Die Datei ist abgeschnitten oder kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends after %2 bytes, in the middle of the part that starts at byte %3.</source>
        <translation>%1 ist abgeschnitten: Die Datei endet nach %2 Bytes, mitten in dem Teil, der bei Byte %3 beginnt.</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2, or is not an ONNX model.</source>
        <translation>%1 ist bei Byte %2 beschädigt oder kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with &apos;git lfs pull&apos;</source>
        <translation>ein Git-LFS-Zeiger; holen Sie die echte Datei mit &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax; give the file the suffix .onnxtxt</source>
        <translation>die Textsyntax von ONNX; geben Sie der Datei die Endung .onnxtxt</translation>
    </message>
    <message>
        <source>ONNX&apos;s textproto form; give the file the suffix .textproto</source>
        <translation>das textproto-Format von ONNX; geben Sie der Datei die Endung .textproto</translation>
    </message>
    <message>
        <source>an HTML page or XML; the download may have failed</source>
        <translation>eine HTML-Seite oder XML; der Download ist möglicherweise fehlgeschlagen</translation>
    </message>
    <message>
        <source>JSON text; if that is a model, give the file the suffix .json</source>
        <translation>JSON-Text; falls das ein Modell ist, geben Sie der Datei die Endung .json</translation>
    </message>
    <message>
        <source>a PyTorch checkpoint; export it with torch.onnx.export</source>
        <translation>ein PyTorch-Checkpoint; exportieren Sie ihn mit torch.onnx.export</translation>
    </message>
    <message>
        <source>a ZIP archive, such as a PyTorch checkpoint</source>
        <translation>ein ZIP-Archiv, etwa ein PyTorch-Checkpoint</translation>
    </message>
    <message>
        <source>a Python pickle, such as an older PyTorch checkpoint</source>
        <translation>ein Python-Pickle, etwa ein älterer PyTorch-Checkpoint</translation>
    </message>
    <message>
        <source>a TensorFlow Lite (TFLite) model</source>
        <translation>ein Modell für TensorFlow Lite (TFLite)</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own .ort format</source>
        <translation>ein Modell im .ort-Format von ONNX Runtime</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>eine safetensors-Datei, die Gewichte, aber keinen Graphen enthält</translation>
    </message>
    <message>
        <source>a GGUF file, which holds weights but no graph</source>
        <translation>eine GGUF-Datei, die Gewichte, aber keinen Graphen enthält</translation>
    </message>
    <message>
        <source>an HDF5 file, such as a Keras model</source>
        <translation>eine HDF5-Datei, etwa ein Keras-Modell</translation>
    </message>
    <message>
        <source>a gzip archive; unpack it first</source>
        <translation>ein gzip-Archiv; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>a single tensor, which can be used as a model&apos;s input</source>
        <translation>ein einzelner Tensor, der als Eingabe eines Modells dienen kann</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>Es ist kein NumPy-Array.</translation>
    </message>
    <message>
        <source>Its header is truncated.</source>
        <translation>Die Datei ist im Header abgeschnitten.</translation>
    </message>
    <message>
        <source>It is not a plain array of numbers or strings.</source>
        <translation>Es ist kein einfaches Array aus Zahlen oder Strings.</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which Graft does not load.</source>
        <translation>Die Datei enthält gepickelte Python-Objekte, die Graft nicht lädt.</translation>
    </message>
    <message>
        <source>Its type &apos;%1&apos; has no counterpart in ONNX.</source>
        <translation>Der Typ &apos;%1&apos; hat in ONNX keine Entsprechung.</translation>
    </message>
    <message>
        <source>It is truncated: it has too few bytes for the shape %1.</source>
        <translation>Die Datei ist abgeschnitten: Sie hat zu wenige Bytes für die Form %1.</translation>
    </message>
    <message>
        <source>It is truncated, or is not an .npz archive.</source>
        <translation>Die Datei ist abgeschnitten oder kein .npz-Archiv.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>Entpackt ist die Datei größer als %1.</translation>
    </message>
    <message>
        <source>In the array &apos;%1&apos;: %2</source>
        <translation>Im Array &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>It holds no NumPy arrays.</source>
        <translation>Die Datei enthält keine NumPy-Arrays.</translation>
    </message>
    <message>
        <source>The weights are in %1, which must stay beside the model.</source>
        <translation>Die Gewichte liegen in %1; diese Datei muss neben dem Modell bleiben.</translation>
    </message>
    <message>
        <source>%1 The saved model still refers to it.</source>
        <translation>%1 Das gespeicherte Modell verweist weiterhin darauf.</translation>
    </message>
    <message>
        <source>Cannot write %1: even without its weights the model is over ONNX&apos;s limit of 2 GB.</source>
        <translation>%1 kann nicht geschrieben werden: Selbst ohne Gewichte überschreitet das Modell die ONNX-Grenze von 2 GB.</translation>
    </message>
    <message>
        <source>It has no rows of values.</source>
        <translation>Die Tabelle hat keine Zeilen mit Werten.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation>
            <numerusform>%n Zeile über der Tabelle übersprungen.</numerusform>
            <numerusform>%n Zeilen über der Tabelle übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the mark in &apos;%2&apos; may be a decimal mark or a thousands separator. Specify the decimal mark.</source>
        <translation>%1: &apos;%2&apos; kann ein Dezimalzeichen oder ein Tausendertrennzeichen enthalten. Geben Sie das Dezimalzeichen an.</translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation>Das Dezimalzeichen ist ein Komma.</translation>
    </message>
    <message>
        <source>Most lines have fewer cells than the first lines, which have %1.</source>
        <translation>Die meisten Zeilen haben weniger als die %1 Zellen der ersten.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation>
            <numerusform>Zeile %1 hat %n Zelle, die anderen Zeilen haben %2.</numerusform>
            <numerusform>Zeile %1 hat %n Zellen, die anderen Zeilen haben %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>A map needs one number or text for each key.</source>
        <translation>Eine Map braucht eine Zahl oder einen Text je Schlüssel.</translation>
    </message>
    <message>
        <source>Cannot read %1. It is truncated, or holds no %2.</source>
        <translation>%1 kann nicht gelesen werden. Die Datei ist abgeschnitten oder enthält nichts vom Typ %2.</translation>
    </message>
    <message>
        <source>The helper program %1 crashed or was killed. It will be restarted when it is needed.</source>
        <translation>Das Hilfsprogramm %1 ist abgestürzt oder wurde beendet. Der nächste Auftrag startet ein neues.</translation>
    </message>
    <message>
        <source>The helper program %1 exited with status %2. It will be restarted when it is needed.</source>
        <translation>Das Hilfsprogramm %1 endete mit Status %2. Der nächste Auftrag startet ein neues.</translation>
    </message>
    <message>
        <source>The helper program %1 cannot be started: %2.</source>
        <translation>Das Hilfsprogramm %1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>The helper program %1 took too long, and was stopped.</source>
        <translation>Das Hilfsprogramm %1 brauchte zu lange und wurde gestoppt.</translation>
    </message>
    <message>
        <source>The helper program %1 stopped responding, and was ended.</source>
        <translation>Das Hilfsprogramm %1 antwortete nicht mehr und wurde gestoppt.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz konnte einen Teil des Graphen nicht anordnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n Wert</numerusform>
            <numerusform>%n Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>from outside</source>
        <translation>von außen</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>berechnet</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation>
            <numerusform>%n Knoten ›</numerusform>
            <numerusform>%n Knoten ›</numerusform>
        </translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Part of the graph is placed without Graphviz. %1</source>
        <translation>Ein Teil des Graphen wurde ohne Graphviz angeordnet. %1</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 ist kein Objekt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an element type.</source>
        <translation>&apos;%1&apos; ist kein Elementtyp.</translation>
    </message>
    <message>
        <source>%1 must have one condition.</source>
        <translation>%1 muss genau eine Bedingung haben.</translation>
    </message>
    <message>
        <source>It needs a newer version of Graft.</source>
        <translation>Dafür ist ein neueres Graft nötig.</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
    <message>
        <source>It has no steps.</source>
        <translation>Sie hat keine Schritte.</translation>
    </message>
    <message>
        <source>Not checked, since verification is turned off.</source>
        <translation>Nicht geprüft, da die Überprüfung ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>The model is unchanged.</source>
        <translation>Das Modell ist unverändert.</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>Schritt %1 (%2): %3</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation>
            <numerusform>%n Form gespeichert.</numerusform>
            <numerusform>%n Formen gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation>
            <numerusform>%n Form entfernt.</numerusform>
            <numerusform>%n Formen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which cannot be inferred.</source>
        <translation>
            <numerusform>%n Form nach benutzerdefinierten Operatoren behalten, da sie sich sonst nirgends ergibt.</numerusform>
            <numerusform>%n Formen nach benutzerdefinierten Operatoren behalten, da sie sich sonst nirgends ergeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation>
            <numerusform>%n Docstring entfernt.</numerusform>
            <numerusform>%n Docstrings entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Store shapes</source>
        <translation>Formen speichern</translation>
    </message>
    <message>
        <source>Writes the inferred type of every intermediate value into the model.</source>
        <translation>Schreibt den inferierten Typ jedes Zwischenwerts in das Modell.</translation>
    </message>
    <message>
        <source>Strip shapes</source>
        <translation>Formen entfernen</translation>
    </message>
    <message>
        <source>Drops the declared types of intermediate values.</source>
        <translation>Entfernt die deklarierten Typen von Zwischenwerten.</translation>
    </message>
    <message>
        <source>Strip doc strings</source>
        <translation>Docstrings entfernen</translation>
    </message>
    <message>
        <source>Drops all doc strings, and PyTorch&apos;s stack traces, which may hold private paths.</source>
        <translation>Entfernt alle Docstrings und die Stacktraces von PyTorch, die private Pfade enthalten können.</translation>
    </message>
    <message>
        <source>Inlining the functions would create over %1 nodes.</source>
        <translation>Eingebettet hätten die Funktionen über %1 Knoten.</translation>
    </message>
    <message>
        <source>No function is called.</source>
        <translation>Es wird keine Funktion aufgerufen.</translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation>
            <numerusform>%n Aufruf eingebettet.</numerusform>
            <numerusform>%n Aufrufe eingebettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>Funktionen einbetten</translation>
    </message>
    <message>
        <source>Replaces each call of a local function by the function&apos;s nodes.</source>
        <translation>Ersetzt jeden Aufruf einer lokalen Funktion durch deren Knoten (Inlining).</translation>
    </message>
    <message>
        <source>No two nodes share a name.</source>
        <translation>Keine zwei Knoten haben denselben Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation>
            <numerusform>%n Knoten umbenannt.</numerusform>
            <numerusform>%n Knoten umbenannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the nodes</source>
        <translation>Knoten benennen</translation>
    </message>
    <message>
        <source>Gives every node a unique name, based on its operator if it has none.</source>
        <translation>Gibt jedem Knoten einen eigenen Namen; hat er keinen, nach seinem Operator.</translation>
    </message>
    <message>
        <source>Make node names unique</source>
        <translation>Knotennamen eindeutig machen</translation>
    </message>
    <message>
        <source>Adds a suffix to repeated node names, which ONNX Runtime refuses.</source>
        <translation>Hängt ein Suffix an doppelte Knotennamen an, die ONNX Runtime ablehnt.</translation>
    </message>
    <message>
        <source>Also name the nodes that have no name, after their operator.</source>
        <translation>Auch namenlose Knoten benennen, nach ihrem Operator.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation>
            <numerusform>%n Knoten entfernt.</numerusform>
            <numerusform>%n Knoten entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation>
            <numerusform>%n Initializer entfernt.</numerusform>
            <numerusform>%n Initializer entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation>
            <numerusform>%n Funktion entfernt.</numerusform>
            <numerusform>%n Funktionen entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the model is used.</source>
        <translation>Alles im Modell wird verwendet.</translation>
    </message>
    <message>
        <source>Remove unused parts</source>
        <translation>Ungenutzte Teile entfernen</translation>
    </message>
    <message>
        <source>Drops the nodes, weights and functions that no output needs.</source>
        <translation>Entfernt die Knoten, Gewichte und Funktionen, die keine Ausgabe braucht.</translation>
    </message>
    <message>
        <source>The nodes cannot be sorted: &apos;%1&apos; is part of a cycle.</source>
        <translation>Die Knoten lassen sich nicht sortieren: &apos;%1&apos; ist Teil eines Zyklus.</translation>
    </message>
    <message>
        <source>The nodes are sorted already.</source>
        <translation>Die Knoten sind bereits sortiert.</translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation>
            <numerusform>Die Knoten von %n Graphen wurden sortiert.</numerusform>
            <numerusform>Die Knoten von %n Graphen wurden sortiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort the nodes</source>
        <translation>Knoten sortieren</translation>
    </message>
    <message>
        <source>Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order.</source>
        <translation>Stellt jeden Knoten hinter die, von denen er liest, wie ONNX es verlangt, und behält sonst die Reihenfolge bei.</translation>
    </message>
    <message>
        <source>Graft supports the opsets from %1 to %2, so it cannot convert to %3.</source>
        <translation>Graft konvertiert in die Opsets %1 bis %2, nicht in %3.</translation>
    </message>
    <message>
        <source>The model is at opset %1 already.</source>
        <translation>Das Modell hat bereits Opset %1.</translation>
    </message>
    <message>
        <source>The model cannot be converted to opset %1. %2</source>
        <translation>Das Modell lässt sich nicht auf Opset %1 bringen. %2</translation>
    </message>
    <message numerus="yes">
        <source>Converted from opset %1 to %2, which affects %n node(s).</source>
        <translation>
            <numerusform>Von Opset %1 zu %2 gewechselt, mit %n Knoten, dessen Operator dort eine andere Version hat.</numerusform>
            <numerusform>Von Opset %1 zu %2 gewechselt, mit %n Knoten, deren Operator dort eine andere Version hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raised the IR version to %1.</source>
        <translation>Die IR-Version wurde auf %1 erhöht.</translation>
    </message>
    <message>
        <source>Convert to opset %1</source>
        <translation>In Opset %1 konvertieren</translation>
    </message>
    <message>
        <source>Convert the opset</source>
        <translation>Opset konvertieren</translation>
    </message>
    <message>
        <source>Converts the model to a newer or older opset. An operator that the opset lacks is expanded.</source>
        <translation>Bringt das Modell auf ein höheres oder niedrigeres Opset. Ein dort fehlender Operator wird ausgeschrieben.</translation>
    </message>
    <message>
        <source>The version of the standard domain, from 7 on.</source>
        <translation>Die Version der Standard-Domain, ab 7.</translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation>
            <numerusform>%n Konstante auf ±65504 begrenzt, den Wertebereich von float16.</numerusform>
            <numerusform>%n Konstanten auf ±65504 begrenzt, den Wertebereich von float16.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; reaches %3, which overflows float16, although the CPU runtime would hide that. Add it and the nodes that read it to the option &apos;keep&apos;.</source>
        <translation>Der %1-Knoten &apos;%2&apos; erreicht %3, was in float16 überläuft, auch wenn die CPU-Runtime das verbergen würde. Nennen Sie ihn und die Knoten, die ihn lesen, in keep.</translation>
    </message>
    <message>
        <source>Not all intermediate values could be checked against the range of float16: %1</source>
        <translation>Nicht alle Zwischenwerte ließen sich gegen den Wertebereich von float16 prüfen: %1</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; keeps its type, since squares overflow float16.</source>
        <translation>Der Verlust &apos;%1&apos; behält seinen Typ, da Quadrate in float16 überlaufen.</translation>
    </message>
    <message>
        <source>No node or operator is called %1.</source>
        <translation>Kein Knoten und kein Operator heißt %1.</translation>
    </message>
    <message>
        <source>All floats are %1 already.</source>
        <translation>Alle Floats sind bereits %1.</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them.</source>
        <translation>ONNX Runtime hat %1 nicht in float64, daher behalten diese Knoten ihren Typ, umgeben von Casts.</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>In %1 konvertieren</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zieltyp</translation>
    </message>
    <message>
        <source>The type for all floats.</source>
        <translation>Der Typ für alle Floats.</translation>
    </message>
    <message>
        <source>Convert the precision</source>
        <translation>Präzision konvertieren</translation>
    </message>
    <message>
        <source>Converts all floats to another type. For float16 it also checks the range of every intermediate value.</source>
        <translation>Gibt allen Floats einen anderen Typ. Bei float16 wird auch der Wertebereich jedes Zwischenwerts geprüft.</translation>
    </message>
    <message>
        <source>Keep inputs and outputs</source>
        <translation>Ein- und Ausgaben behalten</translation>
    </message>
    <message>
        <source>Inputs and outputs keep their types, through Cast nodes.</source>
        <translation>Sie behalten ihre Typen, mit Casts.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Nodes or operators that keep their old type.</source>
        <translation>Knoten oder Operatoren, die weiter in ihrem alten Typ rechnen.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>ONNX has no expansion for it, or the expansion needs types that are not known.</source>
        <translation>ONNX definiert ihn nicht durch einfachere Operatoren oder braucht dazu Typen, die nicht bekannt sind.</translation>
    </message>
    <message>
        <source>ONNX defines it by operators that need opset %1. %2</source>
        <translation>ONNX definiert ihn durch Operatoren, die Opset %1 brauchen. %2</translation>
    </message>
    <message>
        <source>The model has no such operator.</source>
        <translation>Das Modell hat keinen solchen Operator.</translation>
    </message>
    <message>
        <source>Expand operators</source>
        <translation>Operatoren zerlegen</translation>
    </message>
    <message>
        <source>Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite reductions, Expand and Trilu.</source>
        <translation>Ersetzt zusammengesetzte Operatoren durch einfachere: die, die ONNX durch eine Funktion definiert, die zusammengesetzten Reduktionen, Expand und Trilu.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>The operators to expand. By default, all but the most common, such as Relu and Softmax.</source>
        <translation>Welche; standardmäßig alle außer den gängigsten wie Relu und Softmax.</translation>
    </message>
    <message>
        <source>Sqrt, Log and Exp take no integers.</source>
        <translation>Sqrt, Log und Exp nehmen keine Ganzzahlen an.</translation>
    </message>
    <message>
        <source>Its expansion needs numeric inputs and opset 9.</source>
        <translation>Das erfordert Zahlen und ConstantOfShape aus Opset 9.</translation>
    </message>
    <message>
        <source>Its length is not positive.</source>
        <translation>Seine Länge ist nicht positiv.</translation>
    </message>
    <message>
        <source>Before opset 11, this needs a fixed length that is not too large.</source>
        <translation>Vor Opset 11 erfordert das eine feste und mäßige Länge.</translation>
    </message>
    <message>
        <source>The last axis of its input is not known to be 1 or 2.</source>
        <translation>Es ist nicht bekannt, ob die letzte Achse seiner Eingabe 1 oder 2 ist.</translation>
    </message>
    <message>
        <source>The model has no DFT or STFT node.</source>
        <translation>Das Modell hat keinen DFT- oder STFT-Knoten.</translation>
    </message>
    <message>
        <source>Lower DFT and STFT</source>
        <translation>DFT und STFT auflösen</translation>
    </message>
    <message>
        <source>Replaces them by real arithmetic, for runtimes without FFT or complex numbers.</source>
        <translation>Wandelt sie in reelle Arithmetik um, für Runtimes ohne FFT oder komplexe Zahlen.</translation>
    </message>
    <message>
        <source>Its input %1 must be a constant at opset %2. Running simplify first may help.</source>
        <translation>Seine Eingabe %1 wird berechnet, muss in Opset %2 aber eine Konstante sein. simplify kann helfen.</translation>
    </message>
    <message>
        <source>Before opset 16, it samples at different positions.</source>
        <translation>Vor Opset 16 legt er seine Abtastpunkte anders.</translation>
    </message>
    <message>
        <source>At opset 8 it has a batch axis, and later it has none.</source>
        <translation>In Opset 8 hat er eine Batch-Achse, später nicht mehr.</translation>
    </message>
    <message>
        <source>Before opset 13 there is only one scale for a tensor.</source>
        <translation>Vor Opset 13 gibt es nur eine Skalierung je Tensor.</translation>
    </message>
    <message>
        <source>Before opset 11 it takes only scales, asymmetric coordinates and rounding down.</source>
        <translation>Vor Opset 11 kennt er nur Skalierungsfaktoren, asymmetrische Koordinaten und Abrunden.</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; cannot become an input.</source>
        <translation>Sein Attribut &apos;%1&apos; kann keine Eingabe werden.</translation>
    </message>
    <message>
        <source>At opset %1 it has no attribute %2 = %3.</source>
        <translation>In Opset %1 hat er kein Attribut %2 = %3.</translation>
    </message>
    <message>
        <source>At opset %1 it has no input %2.</source>
        <translation>In Opset %1 hat er keine Eingabe %2.</translation>
    </message>
    <message>
        <source>At opset %1 it does not accept %2.</source>
        <translation>In Opset %1 nimmt er kein %2 an.</translation>
    </message>
    <message>
        <source>At opset %1 it cannot produce %2.</source>
        <translation>In Opset %1 liefert er kein %2.</translation>
    </message>
    <message>
        <source>At opset %1 it has fewer outputs.</source>
        <translation>In Opset %1 hat er weniger Ausgaben.</translation>
    </message>
    <message>
        <source>Opset %1 has no such operator, and Graft has no expansion for it.</source>
        <translation>Opset %1 hat keinen solchen Operator, und Graft kann ihn nicht ausschreiben.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is a %2, which a Cast cannot convert back. Set keep_io to false.</source>
        <translation>Die Ausgabe &apos;%1&apos; hat den Typ %2, den kein Cast erhalten kann. Setzen Sie keep_io auf false.</translation>
    </message>
    <message>
        <source>The type of &apos;%1&apos; is not known, so it cannot be converted. Declare it first.</source>
        <translation>Der Typ von &apos;%1&apos; ist nicht bekannt und lässt sich daher nicht konvertieren. Deklarieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>No weight was quantized.</source>
        <translation>Es wurde kein Gewicht quantisiert.</translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation>
            <numerusform>%n Gewicht quantisiert, was %1 spart. Der größte Fehler ist %2, in &apos;%3&apos;.</numerusform>
            <numerusform>%n Gewichte quantisiert, was %1 spart. Der größte Fehler ist %2, in &apos;%3&apos;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>%1 unverändert gelassen. %2</translation>
    </message>
    <message>
        <source>It has fewer elements than min_elements.</source>
        <translation>Das sind weniger Elemente als min_elements.</translation>
    </message>
    <message>
        <source>It is listed as an input, or the opset is below 7. Run simplify or convert-opset first.</source>
        <translation>Das ist als Eingabe aufgeführt, oder das Opset liegt unter 7. simplify oder convert-opset würde helfen.</translation>
    </message>
    <message>
        <source>It holds NaN or infinity.</source>
        <translation>Das enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>Quantize weights to int8</source>
        <translation>Gewichte auf int8 quantisieren</translation>
    </message>
    <message>
        <source>Stores the weights of layers and embeddings in 8 bits, with a scale for each channel.</source>
        <translation>Speichert die Gewichte von Schichten und Embeddings in 8 Bit, mit einer Skalierung je Kanal.</translation>
    </message>
    <message>
        <source>Minimum elements</source>
        <translation>Mindestzahl Elemente</translation>
    </message>
    <message>
        <source>Smaller weights stay as they are.</source>
        <translation>Kleinere Gewichte bleiben unverändert.</translation>
    </message>
    <message>
        <source>It has %1 inputs, and the replacement takes %2.</source>
        <translation>Er hat %1 Eingaben, der Ersatz erwartet aber %2.</translation>
    </message>
    <message>
        <source>It has %1 outputs, and the replacement gives %2.</source>
        <translation>Er hat %1 Ausgaben, der Ersatz liefert aber %2.</translation>
    </message>
    <message>
        <source>The model has no %1 node.</source>
        <translation>Das Modell hat keinen %1-Knoten.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Replace an operator</source>
        <translation>Operator ersetzen</translation>
    </message>
    <message>
        <source>Replaces each node of an operator by another model, with inputs and outputs bound by position.</source>
        <translation>Ersetzt jeden Knoten eines Operators durch ein anderes Modell; Ein- und Ausgaben werden nach Position verbunden.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Such as Gelu, or com.microsoft.Gelu for that domain alone.</source>
        <translation>Etwa Gelu, oder com.microsoft.Gelu für nur diese Domain.</translation>
    </message>
    <message>
        <source>The model that replaces each node.</source>
        <translation>Was an seine Stelle tritt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this block takes floats with at least one axis.</source>
        <translation>&apos;%1&apos; ist %2, dieser Block erwartet aber Floats mit mindestens einer Achse.</translation>
    </message>
    <message>
        <source>This block needs opset 11. Run the rewrite convert-opset first.</source>
        <translation>Dieser Block braucht Opset 11. Die Umformung convert-opset bringt das Modell dorthin.</translation>
    </message>
    <message>
        <source>Make outputs</source>
        <translation>Zu Ausgaben machen</translation>
    </message>
    <message>
        <source>Makes the block&apos;s results outputs of the model.</source>
        <translation>Macht die Ergebnisse des Blocks zu Ausgaben des Modells.</translation>
    </message>
    <message>
        <source>Signal → magnitude and phase</source>
        <translation>Signal → Betrag und Phase</translation>
    </message>
    <message>
        <source>Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers.</source>
        <translation>Fügt das einseitige Spektrum eines reellen Signals entlang seiner letzten Achse hinzu, ohne komplexe Zahlen.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation>Die Abtastwerte.</translation>
    </message>
    <message>
        <source>Magnitude and phase → signal</source>
        <translation>Betrag und Phase → Signal</translation>
    </message>
    <message>
        <source>Adds the real signal that has this one-sided spectrum, without complex numbers.</source>
        <translation>Fügt das reelle Signal mit diesem einseitigen Spektrum hinzu, ohne komplexe Zahlen.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>With the bins on its last axis.</source>
        <translation>Mit den Bins auf der letzten Achse.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>In radians.</source>
        <translation>Im Bogenmaß.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The length of the signal; 2 × (bins − 1) by default.</source>
        <translation>Des Signals; standardmäßig 2 × (Bins − 1).</translation>
    </message>
    <message>
        <source>A node needs an operator.</source>
        <translation>Ein Knoten braucht einen Operator.</translation>
    </message>
    <message>
        <source>Input %1 of &apos;%2&apos; is not &apos;%3&apos;.</source>
        <translation>Eingabe %1 von &apos;%2&apos; ist nicht &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 zwischenschalten</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1 in %2 ändern</translation>
    </message>
    <message>
        <source>Dropped the attribute &apos;%1&apos;.</source>
        <translation>Das Attribut &apos;%1&apos; wurde entfernt.</translation>
    </message>
    <message>
        <source>Dropped the input &apos;%1&apos;.</source>
        <translation>Die Eingabe &apos;%1&apos; wurde entfernt.</translation>
    </message>
    <message>
        <source>Dropped the output &apos;%1&apos;.</source>
        <translation>Die Ausgabe &apos;%1&apos; wurde entfernt.</translation>
    </message>
    <message>
        <source>Such as Relu.</source>
        <translation>Etwa Relu.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Empty for ONNX&apos;s standard operators.</source>
        <translation>Leer für die Standardoperatoren von ONNX.</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Adds a node, either unconnected or inserted after a value.</source>
        <translation>Fügt einen Knoten hinzu, frei stehend oder nach einem Wert zwischengeschaltet.</translation>
    </message>
    <message>
        <source>Domain version</source>
        <translation>Domain-Version</translation>
    </message>
    <message>
        <source>For a domain that the model does not import yet.</source>
        <translation>Für eine Domain, die das Modell noch nicht importiert.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The node&apos;s name.</source>
        <translation>Der Name des Knotens.</translation>
    </message>
    <message>
        <source>The values that it reads.</source>
        <translation>Die Werte, die er liest.</translation>
    </message>
    <message>
        <source>Names for its outputs.</source>
        <translation>Namen für seine Ausgaben.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The new node reads this value, and the value&apos;s readers then read the new node.</source>
        <translation>Der Knoten liest diesen Wert, und dessen bisherige Leser lesen den Knoten.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to one input of this node.</source>
        <translation>Beschränkt &apos;after&apos; auf eine Eingabe dieses Knotens.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>That input&apos;s position.</source>
        <translation>Die Position dieser Eingabe.</translation>
    </message>
    <message>
        <source>Only the output</source>
        <translation>Nur die Ausgabe</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to the graph&apos;s output of that name.</source>
        <translation>Beschränkt &apos;after&apos; auf die gleichnamige Ausgabe des Graphen.</translation>
    </message>
    <message>
        <source>Change the operator</source>
        <translation>Operator ändern</translation>
    </message>
    <message>
        <source>Gives a node another operator, and keeps the inputs and attributes that still fit.</source>
        <translation>Gibt einem Knoten einen anderen Operator und behält die Eingaben und Attribute, die noch passen.</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>Der Teil braucht mindestens eine Ausgabe.</translation>
    </message>
    <message>
        <source>The part also needs the input &apos;%1&apos;.</source>
        <translation>Der Teil braucht auch die Eingabe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>Teil extrahieren</translation>
    </message>
    <message>
        <source>Keeps the part of the model between some values.</source>
        <translation>Behält den Teil des Modells zwischen bestimmten Werten.</translation>
    </message>
    <message>
        <source>The values where the part starts; by default, the model&apos;s inputs.</source>
        <translation>Wo der Teil beginnt; standardmäßig bei den Eingaben des Modells.</translation>
    </message>
    <message>
        <source>The values where the part ends; by default, the model&apos;s outputs.</source>
        <translation>Wo er endet; standardmäßig bei den Ausgaben des Modells.</translation>
    </message>
    <message>
        <source>A weight needs a number for each dimension, and &apos;%1&apos; is %2.</source>
        <translation>Ein Gewicht braucht eine Zahl für jede Dimension, &apos;%1&apos; ist aber %2.</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>Eingabe %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add the weight %1</source>
        <translation>Gewicht %1 hinzufügen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output already.</source>
        <translation>&apos;%1&apos; ist bereits eine Ausgabe.</translation>
    </message>
    <message>
        <source>Its shape is not known yet.</source>
        <translation>Die Form ist noch nicht bekannt.</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>Ausgabe %1 hinzufügen</translation>
    </message>
    <message>
        <source>The graph has no input or output &apos;%1&apos; with a declared type.</source>
        <translation>Der Graph hat keine Eingabe oder Ausgabe &apos;%1&apos; mit deklariertem Typ.</translation>
    </message>
    <message>
        <source>Retype %1</source>
        <translation>Typ von %1 ändern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values to reorder.</source>
        <translation>&apos;%1&apos; gehört nicht zu den umzuordnenden Werten.</translation>
    </message>
    <message>
        <source>The graph has no input &apos;%1&apos;.</source>
        <translation>Der Graph hat keine Eingabe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a weight already.</source>
        <translation>&apos;%1&apos; ist bereits ein Gewicht.</translation>
    </message>
    <message>
        <source>Turn %1 into a weight</source>
        <translation>%1 in ein Gewicht umwandeln</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to an enclosing graph. Edit it there.</source>
        <translation>&apos;%1&apos; gehört zu einem umgebenden Graphen und wird dort bearbeitet.</translation>
    </message>
    <message>
        <source>Turn %1 into an input</source>
        <translation>%1 in eine Eingabe umwandeln</translation>
    </message>
    <message>
        <source>The value&apos;s name.</source>
        <translation>Der Name des Werts.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A number or a name for each dimension.</source>
        <translation>Eine Zahl oder ein Name je Dimension.</translation>
    </message>
    <message>
        <source>A number for each dimension.</source>
        <translation>Eine Zahl je Dimension.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>A node that should read it.</source>
        <translation>Ein Knoten, der den Wert lesen soll.</translation>
    </message>
    <message>
        <source>The position of that node&apos;s input.</source>
        <translation>Die Position der Eingabe dieses Knotens.</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Adds an input to the graph.</source>
        <translation>Fügt dem Graphen eine Eingabe hinzu.</translation>
    </message>
    <message>
        <source>Add a weight</source>
        <translation>Gewicht hinzufügen</translation>
    </message>
    <message>
        <source>Adds an initializer.</source>
        <translation>Fügt einen Initializer hinzu.</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ausgabe hinzufügen</translation>
    </message>
    <message>
        <source>Exposes an intermediate value, with its type and shape.</source>
        <translation>Gibt einen Zwischenwert mit Typ und Form nach außen.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The value to expose.</source>
        <translation>Der Wert, der ausgegeben werden soll.</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Declares another type or shape for an input or an output. To update constants too, use set-shape.</source>
        <translation>Deklariert einen anderen Typ oder eine andere Form für eine Eingabe oder Ausgabe. Ändert keine Konstanten; das tut set-shape.</translation>
    </message>
    <message>
        <source>Reorder inputs and outputs</source>
        <translation>Ein- und Ausgaben umordnen</translation>
    </message>
    <message>
        <source>Puts the inputs and the outputs in another order.</source>
        <translation>Bringt die Eingaben und die Ausgaben in eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>In their new order.</source>
        <translation>In ihrer neuen Reihenfolge.</translation>
    </message>
    <message>
        <source>Turn an input into a weight</source>
        <translation>Eingabe in Gewicht umwandeln</translation>
    </message>
    <message>
        <source>Replaces an input by an initializer.</source>
        <translation>Ersetzt eine Eingabe durch einen Initializer.</translation>
    </message>
    <message>
        <source>Turn a weight into an input</source>
        <translation>Gewicht in Eingabe umwandeln</translation>
    </message>
    <message>
        <source>Replaces an initializer or a Constant by an input.</source>
        <translation>Ersetzt einen Initializer oder einen Constant-Knoten durch eine Eingabe.</translation>
    </message>
    <message>
        <source>Raised the opset of &apos;%1&apos; from %2 to %3.</source>
        <translation>Das Opset von &apos;%1&apos; wurde von %2 auf %3 erhöht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the other model&apos;s input &apos;%3&apos; takes %4.</source>
        <translation>&apos;%1&apos; ist %2, die Eingabe &apos;%3&apos; des anderen Modells erwartet aber %4.</translation>
    </message>
    <message>
        <source>The other model has no input &apos;%1&apos;. It has %2.</source>
        <translation>Das andere Modell hat keine Eingabe &apos;%1&apos;. Es hat %2.</translation>
    </message>
    <message>
        <source>Two values are connected to the input &apos;%1&apos;.</source>
        <translation>Mit der Eingabe &apos;%1&apos; sind zwei Werte verbunden.</translation>
    </message>
    <message>
        <source>The other model&apos;s &apos;%1&apos; is now &apos;%2&apos;, since the name was taken.</source>
        <translation>&apos;%1&apos; aus dem anderen Modell heißt jetzt &apos;%2&apos;, da der Name vergeben war.</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation>
            <numerusform>%n Knoten einfügen</numerusform>
            <numerusform>%n Knoten einfügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation>
            <numerusform>%n Knoten duplizieren</numerusform>
            <numerusform>%n Knoten duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The other model.</source>
        <translation>Das andere Modell.</translation>
    </message>
    <message>
        <source>Merge a model</source>
        <translation>Modell anfügen</translation>
    </message>
    <message>
        <source>Joins another model to this one. The outputs that feed it are no longer outputs.</source>
        <translation>Fügt ein anderes Modell an dieses an. Die Ausgaben, die es speisen, sind danach keine Ausgaben mehr.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>For each output of this model, the input of the other that it feeds.</source>
        <translation>Für jede Ausgabe dieses Modells die Eingabe des anderen, die sie speist.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Adds another model&apos;s nodes and weights. Its inputs read the values of the same names.</source>
        <translation>Fügt Knoten und Gewichte eines anderen Modells hinzu. Seine Eingaben lesen die gleichnamigen Werte.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Adds copies of nodes, with copies of their weights.</source>
        <translation>Fügt Kopien von Knoten hinzu, mit Kopien ihrer Gewichte.</translation>
    </message>
    <message>
        <source>Cast &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; wurde von %2 in %3 umgewandelt.</translation>
    </message>
    <message>
        <source>Imported the domain &apos;%1&apos; at version %2.</source>
        <translation>Die Domain &apos;%1&apos; wurde in Version %2 importiert.</translation>
    </message>
    <message>
        <source>Cast mistyped initializers</source>
        <translation>Initializer-Typen korrigieren</translation>
    </message>
    <message>
        <source>Casts each initializer to the type that its declaration or its reader requires.</source>
        <translation>Wandelt jeden Initializer in den Typ um, den seine Deklaration oder sein Leser verlangt.</translation>
    </message>
    <message>
        <source>Refresh declared shapes</source>
        <translation>Deklarierte Formen aktualisieren</translation>
    </message>
    <message>
        <source>Updates the declared types of outputs and intermediate values to the inferred ones.</source>
        <translation>Deklariert Ausgaben und Zwischenwerte so, wie die Inferenz sie ermittelt.</translation>
    </message>
    <message>
        <source>Add missing opset imports</source>
        <translation>Fehlende Opset-Importe ergänzen</translation>
    </message>
    <message>
        <source>Imports each domain that a node uses.</source>
        <translation>Importiert jede Domain, die ein Knoten verwendet.</translation>
    </message>
    <message>
        <source>The version of &apos;%1&apos; must be a whole number from 1, not %2.</source>
        <translation>Die Version von &apos;%1&apos; muss eine ganze Zahl ab 1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>Only the import has changed; no operator was converted.</source>
        <translation>Nur der Import hat sich geändert; es wurde kein Operator konvertiert.</translation>
    </message>
    <message>
        <source>Edit the opset imports</source>
        <translation>Opset-Importe bearbeiten</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Strings by key; null removes an entry.</source>
        <translation>Texte nach Schlüssel; null entfernt einen Eintrag.</translation>
    </message>
    <message>
        <source>Edit the model&apos;s information</source>
        <translation>Modellinformationen bearbeiten</translation>
    </message>
    <message>
        <source>Sets the doc string, the producer, metadata and opset imports.</source>
        <translation>Setzt Docstring, Erzeuger, Metadaten und Opset-Importe.</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>Graphname</translation>
    </message>
    <message>
        <source>ONNX requires one.</source>
        <translation>ONNX verlangt einen.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>The model&apos;s doc string.</source>
        <translation>Der Docstring des Modells.</translation>
    </message>
    <message>
        <source>The program that made the model.</source>
        <translation>Das Programm, das das Modell erzeugt hat.</translation>
    </message>
    <message>
        <source>Producer version</source>
        <translation>Erzeugerversion</translation>
    </message>
    <message>
        <source>That program&apos;s version.</source>
        <translation>Die Version dieses Programms.</translation>
    </message>
    <message>
        <source>The version of ONNX&apos;s file format.</source>
        <translation>Die Version des ONNX-Dateiformats.</translation>
    </message>
    <message>
        <source>Versions by domain; null removes an import.</source>
        <translation>Versionen nach Domain; null entfernt einen Import.</translation>
    </message>
    <message>
        <source>The node has no attribute &apos;%1&apos; to remove.</source>
        <translation>Der Knoten hat kein Attribut &apos;%1&apos; zum Entfernen.</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;.</source>
        <translation>%1 hat kein Attribut &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;. It has %3.</source>
        <translation>%1 hat kein Attribut &apos;%2&apos;. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1 hat keine Eingabe %2.</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>Das ergäbe einen Zyklus: &apos;%1&apos; hängt von diesem Knoten ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a dense initializer nor a Constant.</source>
        <translation>&apos;%1&apos; ist weder ein dichter Initializer noch ein Constant-Knoten.</translation>
    </message>
    <message>
        <source>The node has no slot %1.</source>
        <translation>Der Knoten hat keine Position %1.</translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation>Der Typ der Elemente.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>%1 von %2 auf %3 setzen</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Another node is named &apos;%1&apos; already.</source>
        <translation>Ein anderer Knoten heißt bereits &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Name the %1 node &apos;%2&apos;</source>
        <translation>%1-Knoten &apos;%2&apos; nennen</translation>
    </message>
    <message>
        <source>A node cannot have %1 outputs.</source>
        <translation>Ein Knoten kann nicht %1 Ausgaben haben.</translation>
    </message>
    <message>
        <source>Needed only if the type cannot be derived from the operator or the value.</source>
        <translation>Nur nötig, wenn er sich weder aus dem Operator noch aus dem Wert ergibt.</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>Attribut setzen</translation>
    </message>
    <message>
        <source>Sets or removes one attribute of a node.</source>
        <translation>Setzt oder entfernt ein Attribut eines Knotens.</translation>
    </message>
    <message>
        <source>The attribute&apos;s name.</source>
        <translation>Der Name des Attributs.</translation>
    </message>
    <message>
        <source>A number, a string or a list. Leave it empty to remove the attribute.</source>
        <translation>Eine Zahl, ein Text oder eine Liste; leer, um das Attribut zu entfernen.</translation>
    </message>
    <message>
        <source>Edit a node</source>
        <translation>Knoten bearbeiten</translation>
    </message>
    <message>
        <source>Sets a node&apos;s name, doc string, metadata or number of outputs.</source>
        <translation>Setzt Namen, Docstring, Metadaten oder Anzahl der Ausgaben eines Knotens.</translation>
    </message>
    <message>
        <source>Its doc string.</source>
        <translation>Sein Docstring.</translation>
    </message>
    <message>
        <source>How many outputs it has.</source>
        <translation>Wie viele Ausgaben er hat.</translation>
    </message>
    <message>
        <source>The graph has no input or initializer &apos;%1&apos;.</source>
        <translation>Der Graph hat keine Eingabe und keinen Initializer &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The graph has no output &apos;%1&apos;.</source>
        <translation>Der Graph hat keine Ausgabe &apos;%1&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and its unused inputs</source>
        <translation>%1 samt Vorgängern löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no input to pass on.</source>
        <translation>Der %1-Knoten &apos;%2&apos; hat keine Eingabe zum Weiterreichen.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; cannot be bypassed, since its output &apos;%3&apos; is used too.</source>
        <translation>Der %1-Knoten &apos;%2&apos; lässt sich nicht überbrücken, da auch seine Ausgabe &apos;%3&apos; verwendet wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>%1 überbrücken</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes nodes, inputs, initializers and outputs.</source>
        <translation>Löscht Knoten, Eingaben, Initializer und Ausgaben.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Inputs and initializers.</source>
        <translation>Eingaben und Initializer.</translation>
    </message>
    <message>
        <source>Values to remove from the outputs.</source>
        <translation>Werte, die keine Ausgaben mehr sein sollen.</translation>
    </message>
    <message>
        <source>With unused inputs</source>
        <translation>Samt Vorgängern</translation>
    </message>
    <message>
        <source>Also deletes the nodes and weights that nothing else needs.</source>
        <translation>Auch die Knoten und Gewichte, die sonst nichts braucht.</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Überbrücken</translation>
    </message>
    <message>
        <source>Removes nodes, and passes each one&apos;s first computed input on to its readers.</source>
        <translation>Entfernt Knoten und reicht jeweils die erste berechnete Eingabe an deren Leser weiter.</translation>
    </message>
    <message>
        <source>A subgraph had a value of its own named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>Ein Subgraph hatte einen eigenen Wert namens &apos;%1&apos;; dieser heißt jetzt &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Prefix names with %1</source>
        <translation>Namen mit Präfix %1 versehen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Renames a value everywhere.</source>
        <translation>Benennt einen Wert überall um, wo er sichtbar ist.</translation>
    </message>
    <message>
        <source>Its current name.</source>
        <translation>Sein jetziger Name.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>No other value may have it.</source>
        <translation>Kein anderer Wert darf ihn haben.</translation>
    </message>
    <message>
        <source>Prefix names</source>
        <translation>Namen mit Präfix versehen</translation>
    </message>
    <message>
        <source>Puts a prefix before the name of every value.</source>
        <translation>Setzt ein Präfix vor den Namen jedes Werts.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Inputs and outputs get it too.</source>
        <translation>Auch Eingaben und Ausgaben erhalten es.</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;.</source>
        <translation>Mehrere Knoten heißen &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The node has no &apos;%1&apos; there. It has %2.</source>
        <translation>Der Knoten hat dort kein &apos;%1&apos;. Er hat %2.</translation>
    </message>
    <message>
        <source>Replace %1 of %2</source>
        <translation>%1 von %2 ersetzen</translation>
    </message>
    <message>
        <source>With the target &apos;%1&apos;, an operation takes exactly one of: %2. This one has: %3.</source>
        <translation>Mit dem Ziel &apos;%1&apos; erwartet eine Operation genau eines von: %2. Diese hat: %3.</translation>
    </message>
    <message>
        <source>onnx2tf&apos;s permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.</source>
        <translation>Die Permutationen von onnx2tf sind für NHWC-Tensoren geschrieben; diese wurde unverändert auf den ONNX-Graphen angewendet.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The part of the node to change.</source>
        <translation>Welcher Teil des Knotens gemeint ist.</translation>
    </message>
    <message>
        <source>Replace a parameter</source>
        <translation>Parameter ersetzen</translation>
    </message>
    <message>
        <source>One operation of an onnx2tf parameter replacement file.</source>
        <translation>Eine Operation aus einer Parameterersetzungsdatei von onnx2tf.</translation>
    </message>
    <message>
        <source>The name of the input, output or attribute.</source>
        <translation>Der Name der Eingabe, der Ausgabe oder des Attributs.</translation>
    </message>
    <message>
        <source>For a constant input or an attribute.</source>
        <translation>Für eine konstante Eingabe oder ein Attribut.</translation>
    </message>
    <message>
        <source>Order before</source>
        <translation>Reihenfolge davor</translation>
    </message>
    <message>
        <source>Transposes the input.</source>
        <translation>Transponiert die Eingabe.</translation>
    </message>
    <message>
        <source>Order after</source>
        <translation>Reihenfolge danach</translation>
    </message>
    <message>
        <source>Transposes the output.</source>
        <translation>Transponiert die Ausgabe.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has changed with it, and is now %2.</source>
        <translation>Die Eingabe &apos;%1&apos; zieht mit und ist jetzt %2.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is now %2.</source>
        <translation>Die Ausgabe &apos;%1&apos; ist jetzt %2.</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>Form von %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>The model has no tensor input &apos;%1&apos;. It has %2.</source>
        <translation>Das Modell hat keine Tensoreingabe &apos;%1&apos;. Es hat %2.</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run either.</source>
        <translation>Nicht nachgewiesen, da auch das ursprüngliche Modell nicht läuft.</translation>
    </message>
    <message>
        <source>The shape cannot be %1: %2 prevents it. %3</source>
        <translation>Die Form kann nicht %1 sein, da %2 im Weg steht. %3</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>das Modell</translation>
    </message>
    <message>
        <source>The shape cannot be %1: the results at the old size would change. %2</source>
        <translation>Die Form kann nicht %1 sein: Die Ergebnisse bei der alten Größe würden sich ändern. %2</translation>
    </message>
    <message>
        <source>The model runs at the old size, with the same results, and at another.</source>
        <translation>Das Modell läuft bei der alten Größe mit denselben Ergebnissen und auch bei einer anderen.</translation>
    </message>
    <message>
        <source>The model runs with that shape.</source>
        <translation>Das Modell läuft mit dieser Form.</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape</source>
        <translation>Form einer Eingabe festlegen</translation>
    </message>
    <message>
        <source>Changes an input&apos;s shape, and the constants and declared shapes that follow from it.</source>
        <translation>Ändert die Form einer Eingabe sowie die Konstanten und deklarierten Formen, die daraus folgen.</translation>
    </message>
    <message>
        <source>The input&apos;s name.</source>
        <translation>Der Name der Eingabe.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation>
            <numerusform>Die konstanten Größen von %n Knoten wurden geändert.</numerusform>
            <numerusform>Die konstanten Größen von %n Knoten wurden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is computed as %2, instead of %3.</source>
        <translation>Die Ausgabe &apos;%1&apos; ergibt sich als %2 und nicht als %3.</translation>
    </message>
    <message>
        <source>Warning: at the other size, %1 fails if its branch is taken. %2</source>
        <translation>Warnung: Bei der anderen Größe schlägt %1 fehl, falls sein Zweig genommen wird. %2</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>A constant; normal or uniform random numbers; or the range 0, 1, 2…</source>
        <translation>Eine Konstante, normal- oder gleichverteilte Zufallszahlen oder die Folge 0, 1, 2…</translation>
    </message>
    <message>
        <source>The constant, standard deviation, bound, step or factor.</source>
        <translation>Die Konstante, die Standardabweichung, die Grenze, die Schrittweite oder der Faktor.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>For random numbers.</source>
        <translation>Für Zufallszahlen.</translation>
    </message>
    <message>
        <source>Graft cannot scale complex numbers.</source>
        <translation>Graft kann komplexe Zahlen nicht skalieren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the shape %2, but the new values have the shape %3.</source>
        <translation>&apos;%1&apos; hat die Form %2, die neuen Werte haben aber die Form %3.</translation>
    </message>
    <message>
        <source>The bias of &apos;%1&apos; could not be adjusted to a new scale.</source>
        <translation>Der Bias zu &apos;%1&apos; könnte einer neuen Skalierung nicht folgen.</translation>
    </message>
    <message>
        <source>The scale of &apos;%1&apos; is shared, so it cannot be refitted.</source>
        <translation>Die Skalierung von &apos;%1&apos; gehört nicht ihm allein und lässt sich daher nicht anpassen.</translation>
    </message>
    <message>
        <source>Refitted &apos;%1&apos;. The ranges of the activations stay as they were.</source>
        <translation>&apos;%1&apos; wurde angepasst. Die Wertebereiche der Aktivierungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Quantized &apos;%1&apos; with %2. The largest rounding error is %3.</source>
        <translation>&apos;%1&apos; wurde quantisiert mit %2. Der größte Rundungsfehler ist %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation>
            <numerusform>%n Wert lag außerhalb des Wertebereichs und wurde begrenzt. Die Option &apos;refit&apos; erweitert die Skalierung.</numerusform>
            <numerusform>%n Werte lagen außerhalb des Wertebereichs und wurden begrenzt. Die Option &apos;refit&apos; erweitert die Skalierung.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not quantized with a stored scale.</source>
        <translation>&apos;%1&apos; ist nicht mit einer gespeicherten Skalierung quantisiert.</translation>
    </message>
    <message>
        <source>The values for &apos;%1&apos; are %2, and were converted to %3.</source>
        <translation>Die Werte für &apos;%1&apos; sind %2 und wurden in %3 umgewandelt.</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. Choose one of %3 with the option &apos;key&apos;.</source>
        <translation>%1 hat kein Array &apos;%2&apos;. Wählen Sie mit der Option &apos;key&apos; eines von %3.</translation>
    </message>
    <message>
        <source>Give either a &apos;file&apos; or &apos;values&apos;.</source>
        <translation>Geben Sie entweder &apos;file&apos; oder &apos;values&apos; an.</translation>
    </message>
    <message>
        <source>No array of %1 is named like a weight of the graph.</source>
        <translation>Kein Array in %1 heißt wie ein Gewicht des Graphen.</translation>
    </message>
    <message>
        <source>The graph has no weights named %1.</source>
        <translation>Der Graph hat keine Gewichte namens %1.</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation>
            <numerusform>%n Gewicht ersetzen</numerusform>
            <numerusform>%n Gewichte ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>The index %1 lies outside the shape %2.</source>
        <translation>Der Index %1 liegt außerhalb der Form %2.</translation>
    </message>
    <message>
        <source>The option &apos;value&apos; takes one element.</source>
        <translation>Die Option &apos;value&apos; erwartet ein einzelnes Element.</translation>
    </message>
    <message>
        <source>Clipped to %1, an error of %2.</source>
        <translation>Auf %1 begrenzt, ein Fehler von %2.</translation>
    </message>
    <message>
        <source>Rounded to %1, an error of %2.</source>
        <translation>Auf %1 gerundet, ein Fehler von %2.</translation>
    </message>
    <message>
        <source>Set %1%2</source>
        <translation>%1%2 setzen</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 füllen</translation>
    </message>
    <message>
        <source>Cast %1 to %2</source>
        <translation>%1 in %2 umwandeln</translation>
    </message>
    <message>
        <source>An initializer, or a Constant&apos;s output.</source>
        <translation>Ein Initializer oder die Ausgabe eines Constant-Knotens.</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>Reelle Zahlen</translation>
    </message>
    <message>
        <source>Refit the scale</source>
        <translation>Skalierung anpassen</translation>
    </message>
    <message>
        <source>Changes a quantized weight&apos;s scale so that nothing is clipped.</source>
        <translation>Ändert die Skalierung eines quantisierten Gewichts so, dass nichts begrenzt wird.</translation>
    </message>
    <message>
        <source>Replace a weight</source>
        <translation>Gewicht ersetzen</translation>
    </message>
    <message>
        <source>Replaces a weight&apos;s elements from a file or a list.</source>
        <translation>Ersetzt die Elemente eines Gewichts aus einer Datei oder einer Liste.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb or .csv file.</source>
        <translation>Eine .npy-, .npz-, .pb- oder .csv-Datei.</translation>
    </message>
    <message>
        <source>Or values</source>
        <translation>Oder Werte</translation>
    </message>
    <message>
        <source>A list, flat or nested.</source>
        <translation>Eine Liste, flach oder verschachtelt.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Which array of an .npz; by default the one named like the weight.</source>
        <translation>Welches Array einer .npz; standardmäßig das, das wie das Gewicht heißt.</translation>
    </message>
    <message>
        <source>Allow another shape</source>
        <translation>Andere Form erlauben</translation>
    </message>
    <message>
        <source>Lets the weight take the shape of the new values.</source>
        <translation>Lässt das Gewicht die Form der neuen Werte annehmen.</translation>
    </message>
    <message>
        <source>Import weights</source>
        <translation>Gewichte importieren</translation>
    </message>
    <message>
        <source>An .npz file.</source>
        <translation>Eine .npz-Datei.</translation>
    </message>
    <message>
        <source>Set an element</source>
        <translation>Element setzen</translation>
    </message>
    <message>
        <source>Sets one element of a weight.</source>
        <translation>Setzt ein Element eines Gewichts.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>A position on each axis.</source>
        <translation>Eine Position auf jeder Achse.</translation>
    </message>
    <message>
        <source>A number or a string.</source>
        <translation>Eine Zahl oder ein Text.</translation>
    </message>
    <message>
        <source>Fill a weight</source>
        <translation>Gewicht füllen</translation>
    </message>
    <message>
        <source>Fills a weight with a constant, random numbers or a range, or scales it.</source>
        <translation>Füllt ein Gewicht mit einer Konstante, Zufallszahlen oder einer Zahlenfolge, oder skaliert es.</translation>
    </message>
    <message>
        <source>Cast a weight</source>
        <translation>Typ eines Gewichts umwandeln</translation>
    </message>
    <message>
        <source>Stores a weight in another type. Refuses values that do not fit.</source>
        <translation>Speichert ein Gewicht in einem anderen Typ. Lehnt Werte ab, die nicht hineinpassen.</translation>
    </message>
    <message>
        <source>%1 is not a permutation of the axes of &apos;%2&apos;, which is %3.</source>
        <translation>%1 ist keine Reihenfolge der Achsen von &apos;%2&apos; (%3).</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; goes from [%2] to [%3].</source>
        <translation>Die Form von &apos;%1&apos; ändert sich von [%2] zu [%3].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be either an input without an initializer, or a computed output.</source>
        <translation>&apos;%1&apos; muss entweder eine Eingabe ohne Initializer oder eine berechnete Ausgabe sein.</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>%1 transponieren</translation>
    </message>
    <message>
        <source>Transpose before %1</source>
        <translation>Vor %1 transponieren</translation>
    </message>
    <message>
        <source>Transpose after %1</source>
        <translation>Nach %1 transponieren</translation>
    </message>
    <message>
        <source>Order of the axes</source>
        <translation>Reihenfolge der Achsen</translation>
    </message>
    <message>
        <source>0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back.</source>
        <translation>0, 2, 3, 1 macht aus NCHW NHWC, und 0, 3, 1, 2 kehrt das um.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Before one of its inputs, or after one of its outputs.</source>
        <translation>Vor einer seiner Eingaben oder nach einer seiner Ausgaben.</translation>
    </message>
    <message>
        <source>Transpose an input or output</source>
        <translation>Eingabe oder Ausgabe transponieren</translation>
    </message>
    <message>
        <source>Changes the layout of an input or an output by adding a Transpose. Its name stays the same.</source>
        <translation>Eine Ausgabe wird zur Transponierten der alten; eine Eingabe wird dann als Transponierte der alten übergeben. Der Name bleibt.</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>Eingabe oder Ausgabe</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>Ihr Name.</translation>
    </message>
    <message>
        <source>Insert a Transpose</source>
        <translation>Transpose einfügen</translation>
    </message>
    <message>
        <source>Puts a Transpose before or after a node.</source>
        <translation>Setzt ein Transpose vor oder hinter einen Knoten.</translation>
    </message>
    <message>
        <source>The position of that input or output.</source>
        <translation>Die Position dieser Eingabe oder Ausgabe.</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>%1 von %2 trennen</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on &apos;%2&apos;.</source>
        <translation>Das ergäbe einen Zyklus: &apos;%1&apos; hängt von &apos;%2&apos; ab.</translation>
    </message>
    <message>
        <source>Connect %1 to the output %2</source>
        <translation>%1 mit der Ausgabe %2 verbinden</translation>
    </message>
    <message>
        <source>Connects a node&apos;s input to a value, or disconnects it. A cycle is refused.</source>
        <translation>Lässt die Eingabe eines Knotens einen Wert lesen, oder nichts. Lehnt Zyklen ab.</translation>
    </message>
    <message>
        <source>The input&apos;s position.</source>
        <translation>Die Position der Eingabe.</translation>
    </message>
    <message>
        <source>The value to read. Leave it empty to disconnect the input.</source>
        <translation>Was sie lesen soll; leer, um sie zu trennen.</translation>
    </message>
    <message>
        <source>Connect an output</source>
        <translation>Ausgabe verbinden</translation>
    </message>
    <message>
        <source>Connects a graph output to another value. The output keeps its name.</source>
        <translation>Lässt eine Ausgabe des Graphen unter ihrem eigenen Namen einen anderen Wert liefern.</translation>
    </message>
    <message>
        <source>The output&apos;s name.</source>
        <translation>Der Name der Ausgabe.</translation>
    </message>
    <message>
        <source>The value to connect it to.</source>
        <translation>Was sie liefern soll.</translation>
    </message>
    <message>
        <source>The path of the subgraph or function to edit; the main graph by default.</source>
        <translation>Der Pfad des Subgraphen oder der Funktion zum Bearbeiten; standardmäßig der Hauptgraph.</translation>
    </message>
    <message>
        <source>The node&apos;s first output, or its name.</source>
        <translation>Die erste Ausgabe des Knotens oder sein Name.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Each node&apos;s first output, or its name.</source>
        <translation>Je Knoten seine erste Ausgabe oder sein Name.</translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;: the graph has none yet.</source>
        <translation>Es gibt keinen Wert &apos;%1&apos;: Der Graph hat noch keine.</translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation>Ein Wert braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another value is named &apos;%1&apos; already.</source>
        <translation>Ein anderer Wert heißt bereits &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not computed by a node of this graph.</source>
        <translation>&apos;%1&apos; wird von keinem Knoten dieses Graphen berechnet.</translation>
    </message>
    <message>
        <source>The lists of values differ in length: %1 does not fit the shape %2.</source>
        <translation>Die Wertelisten sind verschieden lang: %1 passt nicht zur Form %2.</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a string.</source>
        <translation>%1 ist weder eine Zahl noch ein Text.</translation>
    </message>
    <message>
        <source>A tensor needs a &apos;type&apos; and &apos;values&apos;.</source>
        <translation>Ein Tensor braucht &apos;type&apos; und &apos;values&apos;.</translation>
    </message>
    <message>
        <source>It takes a flat list.</source>
        <translation>Es erwartet eine flache Liste.</translation>
    </message>
    <message>
        <source>It takes one value, not %1.</source>
        <translation>Es erwartet einen Wert, nicht %1.</translation>
    </message>
    <message>
        <source>A subgraph starts empty, as {}, and is then edited in place.</source>
        <translation>Ein Subgraph beginnt leer, als {}, und wird dann an Ort und Stelle bearbeitet.</translation>
    </message>
    <message>
        <source>Graft cannot set an attribute of its type.</source>
        <translation>Graft kann ein Attribut dieses Typs nicht setzen.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; cannot be %2. %3</source>
        <translation>Das Attribut &apos;%1&apos; kann nicht %2 sein. %3</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation>
            <numerusform>%n %1-Knoten ersetzt.</numerusform>
            <numerusform>%n %1-Knoten ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attributes come from the function&apos;s caller.</source>
        <translation>Seine Attribute kommen vom Aufrufer der Funktion.</translation>
    </message>
    <message>
        <source>Its type depends on the function&apos;s caller; inline-functions would help.</source>
        <translation>Sein Typ hängt vom Aufrufer der Funktion ab; inline-functions würde helfen.</translation>
    </message>
    <message>
        <source>The type of its input is not known.</source>
        <translation>Der Typ seiner Eingabe ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The rank of its input is not known.</source>
        <translation>Der Rang seiner Eingabe ist nicht bekannt.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a list of whole numbers</source>
        <translation>eine Liste ganzer Zahlen</translation>
    </message>
    <message>
        <source>a list of sizes and names</source>
        <translation>eine Liste von Größen und Namen</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>einen Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a name or an index</source>
        <translation>einen Namen oder einen Index</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>an object that gives each tensor&apos;s coefficients</source>
        <translation>ein Objekt mit den Koeffizienten jedes Tensors</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;: this pass takes no options.</source>
        <translation>Unbekannte Option &apos;%1&apos;: Dieser Pass hat keine Optionen.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is given twice, under two of its names.</source>
        <translation>Die Option &apos;%1&apos; ist doppelt angegeben, unter zwei ihrer Namen.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes %2, not %3.</source>
        <translation>Die Option &apos;%1&apos; erwartet %2, nicht %3.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is missing.</source>
        <translation>Die Option &apos;%1&apos; fehlt.</translation>
    </message>
    <message>
        <source>No node has the output or the name &apos;%1&apos;.</source>
        <translation>Kein Knoten hat die Ausgabe oder den Namen &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Applies the pass only to these nodes, given by their outputs or names.</source>
        <translation>Beschränkt den Schritt auf diese Knoten, nach ihren Ausgaben oder Namen.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alles auf einmal</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Verschmelzen</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>Fürs Training</translation>
    </message>
    <message numerus="yes">
        <source>Skipped the %1 node(s) %2. %3</source>
        <translation>
            <numerusform>Der %1-Knoten %2 blieb unverändert. %3</numerusform>
            <numerusform>Die %1-Knoten %2 blieben unverändert. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; cannot be inferred, and running the model does not reveal it. %2</source>
        <translation>Die Form von &apos;%1&apos; lässt sich nicht inferieren, und auch ein Lauf verrät sie nicht. %2</translation>
    </message>
    <message>
        <source>The recipe %1 has format_version %2, and this version of Graft reads only %3.</source>
        <translation>Das Rezept %1 hat format_version %2, diese Version von Graft liest aber nur %3.</translation>
    </message>
    <message>
        <source>In the recipe %1, &apos;%2&apos; must be a list.</source>
        <translation>Im Rezept %1 muss &apos;%2&apos; eine Liste sein.</translation>
    </message>
    <message>
        <source>In the recipe %1, step %2 must be an object that names its &apos;pass&apos;.</source>
        <translation>Im Rezept %1 muss Schritt %2 ein Objekt sein, das seinen &apos;pass&apos; nennt.</translation>
    </message>
    <message>
        <source>Its folded result would take %1, which is more than max_growth allows.</source>
        <translation>Gefaltet bräuchte er %1 und würde das Modell stärker vergrößern, als max_growth erlaubt.</translation>
    </message>
    <message>
        <source>Folding it would undo the quantization.</source>
        <translation>Ihn zu falten würde die Quantisierung aufheben.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot compute it as a tensor.</source>
        <translation>ONNX Runtime kann ihn nicht als Tensor berechnen.</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>Konstanten falten</translation>
    </message>
    <message>
        <source>Precomputes values that depend only on constants, unless that makes the model much larger.</source>
        <translation>Speichert, was allein aus Konstanten folgt, sofern das Modell dadurch nicht viel größer wird.</translation>
    </message>
    <message>
        <source>Its branch has sparse weights, or lies in a function.</source>
        <translation>Sein Zweig hat dünnbesetzte Gewichte oder liegt in einer Funktion.</translation>
    </message>
    <message>
        <source>Resolve If with a constant condition</source>
        <translation>If mit konstanter Bedingung auflösen</translation>
    </message>
    <message>
        <source>Replaces such an If by the branch that it takes.</source>
        <translation>Ersetzt ein solches If durch den Zweig, den es nimmt.</translation>
    </message>
    <message>
        <source>Fold shape arithmetic</source>
        <translation>Formarithmetik falten</translation>
    </message>
    <message>
        <source>Precomputes Shape, Gather, Concat and similar nodes, and keeps named dimensions dynamic.</source>
        <translation>Rechnet Shape, Gather, Concat und Ähnliches aus und lässt benannte Dimensionen dynamisch.</translation>
    </message>
    <message>
        <source>It is the last node of a %1, which is an operator only from opset %2 on.</source>
        <translation>Er schließt ein %1 ab, das es erst ab Opset %2 als Operator gibt.</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>LayerNormalization verschmelzen</translation>
    </message>
    <message>
        <source>Replaces its expanded formula by one node, from opset 17 on.</source>
        <translation>Macht aus der ausgeschriebenen Formel einen Knoten, ab Opset 17.</translation>
    </message>
    <message>
        <source>Fuse Gelu</source>
        <translation>Gelu verschmelzen</translation>
    </message>
    <message>
        <source>Replaces its formula with Erf or Tanh by one node, from opset 20 on.</source>
        <translation>Macht aus der Formel mit Erf oder Tanh einen Knoten, ab Opset 20.</translation>
    </message>
    <message>
        <source>The output of the layer before it is also used elsewhere.</source>
        <translation>Das Ergebnis der Schicht davor wird noch anderswo verwendet.</translation>
    </message>
    <message>
        <source>The weights of the layer before it are not constants.</source>
        <translation>Die Gewichte der Schicht davor sind keine Konstanten.</translation>
    </message>
    <message>
        <source>The fused weights would not be finite.</source>
        <translation>Die verschmolzenen Gewichte wären nicht endlich.</translation>
    </message>
    <message>
        <source>It runs in training mode.</source>
        <translation>Er läuft im Trainingsmodus.</translation>
    </message>
    <message>
        <source>Its parameters are not constants.</source>
        <translation>Seine Parameter sind keine Konstanten.</translation>
    </message>
    <message>
        <source>Its constant is not one number for each channel.</source>
        <translation>Seine Konstante ist nicht eine Zahl je Kanal.</translation>
    </message>
    <message>
        <source>Fuse BatchNormalization</source>
        <translation>BatchNormalization verschmelzen</translation>
    </message>
    <message>
        <source>Folds it into the Conv, ConvTranspose or Gemm before it.</source>
        <translation>Verschiebt sie in das Conv, ConvTranspose oder Gemm davor.</translation>
    </message>
    <message>
        <source>Fuse Mul and Add</source>
        <translation>Mul und Add verschmelzen</translation>
    </message>
    <message>
        <source>Folds per-channel constants into the Conv, ConvTranspose or Gemm before them.</source>
        <translation>Verschiebt Arithmetik mit einer Konstante je Kanal in das Conv, ConvTranspose oder Gemm davor.</translation>
    </message>
    <message>
        <source>Gemm takes only matrices, and the MatMul before it has more axes.</source>
        <translation>Gemm nimmt nur Matrizen an, und das MatMul davor hat mehr Achsen.</translation>
    </message>
    <message>
        <source>Pooling treats its own padding differently from the zeros of the Pad before it.</source>
        <translation>Ein Pooling behandelt sein eigenes Padding anders als die Nullen des Pad davor.</translation>
    </message>
    <message>
        <source>The Pad before it cannot be expressed by its pads attribute.</source>
        <translation>Das Pad davor tut mehr, als seine eigenen pads könnten.</translation>
    </message>
    <message>
        <source>Fuse MatMul and Add</source>
        <translation>MatMul und Add verschmelzen</translation>
    </message>
    <message>
        <source>Turns a product of two matrices and its bias into a Gemm.</source>
        <translation>Macht aus einem Produkt zweier Matrizen und seinem Bias ein Gemm.</translation>
    </message>
    <message>
        <source>Fuse Pad and Conv</source>
        <translation>Pad und Conv verschmelzen</translation>
    </message>
    <message>
        <source>Moves a Pad of zeros into the pads of the Conv after it.</source>
        <translation>Verschiebt ein Pad mit Nullen in die pads des Conv danach.</translation>
    </message>
    <message>
        <source>Merge duplicate nodes</source>
        <translation>Doppelte Knoten zusammenführen</translation>
    </message>
    <message>
        <source>Computes a common subexpression once.</source>
        <translation>Berechnet einen gemeinsamen Teilausdruck nur einmal.</translation>
    </message>
    <message>
        <source>Merge duplicate weights</source>
        <translation>Doppelte Gewichte zusammenführen</translation>
    </message>
    <message>
        <source>Constants to initializers</source>
        <translation>Konstanten zu Initializern</translation>
    </message>
    <message>
        <source>Turns Constant nodes into initializers, where the graph can have those.</source>
        <translation>Wandelt Constant-Knoten in Initializer um, wo der Graph solche haben kann.</translation>
    </message>
    <message>
        <source>Fuse Transposes</source>
        <translation>Transposes verschmelzen</translation>
    </message>
    <message>
        <source>Replaces consecutive Transposes by one, or removes them if they cancel.</source>
        <translation>Macht aus einer Folge von Transposes eines, oder keines, wenn sie sich aufheben.</translation>
    </message>
    <message>
        <source>Fuse Reshapes</source>
        <translation>Reshapes verschmelzen</translation>
    </message>
    <message>
        <source>Replaces consecutive Reshape, Flatten, Squeeze and Unsqueeze nodes by one.</source>
        <translation>Macht aus einer Folge von Reshape, Flatten, Squeeze und Unsqueeze einen Knoten.</translation>
    </message>
    <message>
        <source>Fuse Slices</source>
        <translation>Slices verschmelzen</translation>
    </message>
    <message>
        <source>Replaces consecutive Slices with constant bounds by one.</source>
        <translation>Macht aus einer Folge von Slices mit konstanten Grenzen eines.</translation>
    </message>
    <message>
        <source>Its mask is used.</source>
        <translation>Seine Maske wird verwendet.</translation>
    </message>
    <message>
        <source>Remove Identity and Dropout</source>
        <translation>Identity und Dropout entfernen</translation>
    </message>
    <message>
        <source>Removes Identity nodes, and Dropout nodes that are not in training mode.</source>
        <translation>Entfernt Identity-Knoten sowie Dropout-Knoten, die nicht trainieren.</translation>
    </message>
    <message>
        <source>Remove nodes without effect</source>
        <translation>Wirkungslose Knoten entfernen</translation>
    </message>
    <message>
        <source>Removes a Cast, Reshape, Transpose, Slice, Pad or similar node that changes nothing, and arithmetic with 0 or 1.</source>
        <translation>Entfernt ein Cast, Reshape, Transpose, Slice, Pad oder Ähnliches, das nichts ändert, sowie Arithmetik mit 0 oder 1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation>
            <numerusform>%1: %n Stelle.</numerusform>
            <numerusform>%1: %n Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n input(s) with a default value into constants.</source>
        <translation>
            <numerusform>%n Eingabe mit Standardwert wurde zur Konstante.</numerusform>
            <numerusform>%n Eingaben mit Standardwert wurden zu Konstanten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has a loss, so its nodes and the trainable weights stay as they are.</source>
        <translation>Das Modell hat einen Verlust, daher bleiben dessen Knoten und die trainierbaren Gewichte unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns them into constants.</source>
        <translation>
            <numerusform>%n Initializer, den ein Aufrufer überschreiben kann, blieb unverändert; freeze_inputs macht solche zu Konstanten.</numerusform>
            <numerusform>%n Initializer, die ein Aufrufer überschreiben kann, blieben unverändert; freeze_inputs macht solche zu Konstanten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maximum growth</source>
        <translation>Größter Zuwachs</translation>
    </message>
    <message>
        <source>The bytes that folding one node may add to the model.</source>
        <translation>Die Bytes, um die das Falten eines Knotens das Modell vergrößern darf.</translation>
    </message>
    <message>
        <source>Freeze inputs</source>
        <translation>Eingaben einfrieren</translation>
    </message>
    <message>
        <source>Turns inputs that have an initializer into constants.</source>
        <translation>Macht die Eingaben, die einen Initializer haben, zu Konstanten.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic.</source>
        <translation>Bereinigt, faltet und verschmilzt, bis sich nichts mehr ändert. Benannte Dimensionen bleiben dynamisch.</translation>
    </message>
    <message>
        <source>The model has a value &apos;%1&apos; already.</source>
        <translation>Das Modell hat bereits einen Wert &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The model has no trainable tensor. Name values with the option &apos;wrt&apos;, or use the rewrite lift-ml-ops.</source>
        <translation>Das Modell hat keinen trainierbaren Tensor. Geben Sie Werte mit der Option &apos;wrt&apos; an, oder nutzen Sie die Umformung lift-ml-ops.</translation>
    </message>
    <message>
        <source>Raised the opset from %1 to %2, which the gradients need.</source>
        <translation>Das Opset wurde von %1 auf %2 erhöht, was die Gradienten brauchen.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation>
            <numerusform>%n Gradient hinzugefügt.</numerusform>
            <numerusform>%n Gradienten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add gradients</source>
        <translation>Gradienten hinzufügen</translation>
    </message>
    <message>
        <source>Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes.</source>
        <translation>Fügt für den Gradienten des Verlusts nach jedem Gewicht eine Ausgabe NAME_grad hinzu, aus gewöhnlichen Knoten.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>The value to differentiate. Several elements count as their sum.</source>
        <translation>Der abzuleitende Wert. Mehrere Elemente zählen als ihre Summe.</translation>
    </message>
    <message>
        <source>With respect to</source>
        <translation>Ableiten nach</translation>
    </message>
    <message>
        <source>Weights, inputs or other values; every trainable tensor by default.</source>
        <translation>Gewichte, Eingaben oder andere Werte; standardmäßig jeder trainierbare Tensor.</translation>
    </message>
    <message>
        <source>Add loss: %1 of %2</source>
        <translation>Verlust hinzufügen: %1 von %2</translation>
    </message>
    <message>
        <source>Add loss</source>
        <translation>Verlust hinzufügen</translation>
    </message>
    <message>
        <source>Adds a label input, and a loss output that compares a value with the label.</source>
        <translation>Fügt eine Label-Eingabe hinzu und eine Ausgabe, die einen Wert daran misst.</translation>
    </message>
    <message>
        <source>Add penalty on %1</source>
        <translation>Strafterm auf %1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation>
            <numerusform>Strafterm auf %n Tensor hinzufügen</numerusform>
            <numerusform>Strafterm auf %n Tensoren hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add penalty</source>
        <translation>Strafterm hinzufügen</translation>
    </message>
    <message>
        <source>The output to add to.</source>
        <translation>Die Ausgabe, zu der addiert wird.</translation>
    </message>
    <message>
        <source>It lacks its input or its output.</source>
        <translation>Ihm fehlt die Eingabe oder die Ausgabe.</translation>
    </message>
    <message>
        <source>The numbers of its coefficients and intercepts do not match.</source>
        <translation>Die Anzahlen seiner Koeffizienten und Achsenabschnitte passen nicht zusammen.</translation>
    </message>
    <message>
        <source>No standard operator computes its transform %1.</source>
        <translation>Kein Standardoperator berechnet seine Transformation %1.</translation>
    </message>
    <message>
        <source>The numbers of its class labels and intercepts do not match.</source>
        <translation>Die Anzahlen seiner Klassenlabels und Achsenabschnitte passen nicht zusammen.</translation>
    </message>
    <message>
        <source>Its norm %1 is unknown.</source>
        <translation>Seine Norm %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>It is inside a subgraph or a function, whose result would change its type.</source>
        <translation>Er liegt in einem Subgraphen oder einer Funktion, deren Ergebnis den Typ ändern würde.</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; uses its maps.</source>
        <translation>Der Knoten &apos;%1&apos; verwendet seine Maps.</translation>
    </message>
    <message>
        <source>The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.</source>
        <translation>Das Modell hat keinen LinearRegressor-, LinearClassifier-, Scaler-, Normalizer- oder ZipMap-Knoten.</translation>
    </message>
    <message>
        <source>Lift scikit-learn operators</source>
        <translation>scikit-learn-Operatoren auflösen</translation>
    </message>
    <message>
        <source>Replaces LinearRegressor, LinearClassifier, Scaler and Normalizer by standard operators, with weights that can be trained and penalized. A ZipMap is replaced by its input tensor, under the same name.</source>
        <translation>LinearRegressor, LinearClassifier, Scaler und Normalizer werden zu Standardoperatoren und ihre Gewichte zu Initializern, die sich trainieren und mit Straftermen belegen lassen. ZipMap weicht seinem Tensor, unter demselben Namen.</translation>
    </message>
    <message>
        <source>The loss function.</source>
        <translation>Wie die Ausgabe mit dem Label verglichen wird.</translation>
    </message>
    <message>
        <source>The output or intermediate value to compare with the label. Needed if there are several outputs.</source>
        <translation>Die Ausgabe oder der Zwischenwert zum Bewerten. Nötig, wenn es mehrere Ausgaben gibt.</translation>
    </message>
    <message>
        <source>The name of the new output.</source>
        <translation>Der Name der neuen Ausgabe.</translation>
    </message>
    <message>
        <source>The name of the new input for the labels.</source>
        <translation>Der Name der neuen Eingabe für die Labels.</translation>
    </message>
    <message>
        <source>The name of a new input with one weight for each sample.</source>
        <translation>Der Name einer neuen Eingabe mit einem Gewicht je Sample.</translation>
    </message>
    <message>
        <source>For elastic: the factor of the absolute error.</source>
        <translation>Für elastic: der Faktor des absoluten Fehlers.</translation>
    </message>
    <message>
        <source>For elastic: the factor of the squared error.</source>
        <translation>Für elastic: der Faktor des quadratischen Fehlers.</translation>
    </message>
    <message>
        <source>For huber: the error at which the loss turns linear.</source>
        <translation>Für huber: der Fehler, ab dem der Verlust linear wird.</translation>
    </message>
    <message>
        <source>For log: probabilities are clipped to [eps, 1 − eps].</source>
        <translation>Für log: Wahrscheinlichkeiten werden auf [eps, 1 − eps] begrenzt.</translation>
    </message>
    <message>
        <source>If false, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>Mit false bleiben nur der Verlust und die bewertete Ausgabe, und was dann ungenutzt ist, wird entfernt.</translation>
    </message>
    <message>
        <source>An existing loss to add this one to, for models with several heads.</source>
        <translation>Ein vorhandener Verlust, zu dem dieser addiert wird, für Modelle mit mehreren Köpfen.</translation>
    </message>
    <message>
        <source>A factor for this loss, its penalties included.</source>
        <translation>Ein Faktor für diesen Verlust samt seinen Straftermen.</translation>
    </message>
    <message>
        <source>The penalty of &apos;%1&apos; must be a number or {&quot;l1&quot;: α, &quot;l2&quot;: β}, not %2.</source>
        <translation>Der Strafterm von &apos;%1&apos; muss eine Zahl oder {&quot;l1&quot;: α, &quot;l2&quot;: β} sein, nicht %2.</translation>
    </message>
    <message>
        <source>In the penalty of &apos;%1&apos;: %2</source>
        <translation>Im Strafterm von &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>The model has no loss that Graft added.</source>
        <translation>Das Modell hat keinen Verlust von Graft.</translation>
    </message>
    <message>
        <source>Remove the loss</source>
        <translation>Verlust entfernen</translation>
    </message>
    <message>
        <source>Removes the losses, their labels and the gradients, which leaves a model for inference.</source>
        <translation>Entfernt die Verluste, ihre Labels und die Gradienten; übrig bleibt ein Modell für die Inferenz.</translation>
    </message>
    <message>
        <source>The type of its input is not fixed.</source>
        <translation>Der Typ seiner Eingabe steht nicht fest.</translation>
    </message>
    <message>
        <source>The model has no Reciprocal or Sum node.</source>
        <translation>Das Modell hat keinen Reciprocal- oder Sum-Knoten.</translation>
    </message>
    <message>
        <source>Replace Reciprocal and Sum</source>
        <translation>Reciprocal und Sum ersetzen</translation>
    </message>
    <message>
        <source>Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients.</source>
        <translation>Reciprocal wird zu Div und Sum zu einer Kette von Add, für Trainer, denen deren Gradienten fehlen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and only float tensors can be trained.</source>
        <translation>&apos;%1&apos; hat den Typ %2, und nur Float-Tensoren lassen sich trainieren.</translation>
    </message>
    <message>
        <source>Mark %1 as trainable</source>
        <translation>%1 als trainierbar markieren</translation>
    </message>
    <message>
        <source>Mark %1 as not trainable</source>
        <translation>%1 als nicht trainierbar markieren</translation>
    </message>
    <message>
        <source>Set trainable</source>
        <translation>Trainierbarkeit festlegen</translation>
    </message>
    <message>
        <source>Marks initializers as trainable or not, overriding Graft&apos;s own choice.</source>
        <translation>Markiert Initializer als trainierbar oder nicht und übergeht damit Grafts eigene Wahl.</translation>
    </message>
    <message>
        <source>Whether they should be trained.</source>
        <translation>Ob sie trainiert werden sollen.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>Line %1 of its recovery log: %2</source>
        <translation>Zeile %1 des Wiederherstellungsprotokolls: %2</translation>
    </message>
    <message>
        <source>The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again.</source>
        <translation>Die Änderungen wurden an %1 vorgenommen; die Datei fehlt oder wurde ersetzt. Legen Sie sie zurück, und starten Sie Graft erneut.</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The model could not be checked. %1</source>
        <translation>Das Modell konnte nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>It is %1 instead of %2.</source>
        <translation>Der Wert ist %1 statt %2.</translation>
    </message>
    <message>
        <source>It has %1 items instead of %2.</source>
        <translation>Der Wert hat %1 Elemente statt %2.</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>The file has no &apos;%1&apos;.</source>
        <translation>Die Datei enthält kein &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Identical.</source>
        <translation>Identisch.</translation>
    </message>
    <message>
        <source>Matches, within %1.</source>
        <translation>Stimmt überein, bis auf %1.</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3. The first: %4.</source>
        <translation>%1 von %2 Elementen weichen ab, um bis zu %3. Das erste: %4.</translation>
    </message>
    <message>
        <source>%1 has no value that matches an output.</source>
        <translation>%1 enthält nichts, womit sich eine Ausgabe vergleichen ließe.</translation>
    </message>
    <message>
        <source>Nothing is connected to %1 of this %2 node.</source>
        <translation>Mit %1 dieses %2-Knotens ist nichts verbunden.</translation>
    </message>
    <message>
        <source>The initializer &apos;%1&apos; holds %2, but is declared as %3.</source>
        <translation>Der Initializer &apos;%1&apos; enthält %2, ist aber als %3 deklariert.</translation>
    </message>
    <message>
        <source>%1 Inputs: %2.</source>
        <translation>%1 Eingaben: %2.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; must be positive.</source>
        <translation>Das Attribut &apos;%1&apos; muss positiv sein.</translation>
    </message>
    <message>
        <source>The attribute &apos;auto_pad&apos; must be NOTSET, SAME_UPPER, SAME_LOWER or VALID.</source>
        <translation>Das Attribut &apos;auto_pad&apos; muss NOTSET, SAME_UPPER, SAME_LOWER oder VALID sein.</translation>
    </message>
    <message>
        <source>It has no execution provider &apos;%1&apos;, only %2.</source>
        <translation>Sie hat keinen Execution Provider &apos;%1&apos;, nur %2.</translation>
    </message>
    <message>
        <source>It supports opsets up to %1, but the model needs %2 as defined in opset %3.</source>
        <translation>Sie liest Opsets bis %1, und das Modell verwendet %2 so, wie Opset %3 es definiert.</translation>
    </message>
    <message>
        <source>ONNX Runtime supports IR versions up to %1, so it ran a copy marked with that version.</source>
        <translation>ONNX Runtime liest IR-Versionen bis %1 und hat daher eine mit dieser Version gekennzeichnete Kopie ausgeführt.</translation>
    </message>
    <message>
        <source>ONNX Runtime supports opsets up to %1, so it ran a copy marked with that opset. None of the model&apos;s operators changed between %1 and %2.</source>
        <translation>ONNX Runtime liest Opsets bis %1 und hat daher eine mit diesem Opset gekennzeichnete Kopie ausgeführt. Kein Operator des Modells hat sich zwischen %1 und %2 geändert.</translation>
    </message>
    <message>
        <source>The input of shape %1 cannot be reshaped to %2: the numbers of elements differ.</source>
        <translation>Die Eingabe der Form %1 lässt sich nicht in die Form %2 bringen: Die Anzahl der Elemente ist verschieden.</translation>
    </message>
    <message>
        <source>%1 cannot be read as ONNX text. %2</source>
        <translation>%1 lässt sich nicht als ONNX-Text lesen. %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 for a model in a text format.</source>
        <translation>%1 überschreitet die Grenze von %2 für ein Modell als Text.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change.</source>
        <translation>&apos;%1&apos; würde sich ändern.</translation>
    </message>
    <message>
        <source>This format keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.</source>
        <translation>Dieses Format erhält den Graphen und die Gewichte, kann aber Docstrings, Metadaten und unbekannte Felder auslassen.</translation>
    </message>
    <message>
        <source>Cannot write %1: this format cannot hold the model exactly, so save it as .onnx. %2</source>
        <translation>%1 kann nicht geschrieben werden: Dieses Format kann das Modell nicht exakt abbilden; speichern Sie es daher als .onnx. %2</translation>
    </message>
    <message>
        <source>Cannot write %1: only an .onnx file gets a data file.</source>
        <translation>%1 kann nicht geschrieben werden: Nur eine .onnx-Datei erhält eine Datendatei.</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>Knoten &apos;%1&apos;</translation>
    </message>
    <message>
        <source>value &apos;%1&apos;</source>
        <translation>Wert &apos;%1&apos;</translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation>
            <numerusform>Ungültig: %n Fehler</numerusform>
            <numerusform>Ungültig: %n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation>
            <numerusform>Gültig, mit %n Warnung</numerusform>
            <numerusform>Gültig, mit %n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>ONNX checker</source>
        <translation>ONNX-Checker</translation>
    </message>
    <message>
        <source>Shape inference</source>
        <translation>Forminferenz</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>Erstes NaN oder Unendlich</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>The model has no outputs yet, so there is nothing to run.</source>
        <translation>Das Modell hat noch keine Ausgaben, daher gibt es nichts auszuführen.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no complex numbers, and &apos;%1&apos; is %2. Keep the real and the imaginary part on a last axis of 2, as DFT does.</source>
        <translation>ONNX Runtime kennt keine komplexen Zahlen, und &apos;%1&apos; ist %2. Legen Sie Real- und Imaginärteil auf eine letzte Achse der Größe 2, wie DFT es tut.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 at opset %2.%3</source>
        <translation>ONNX Runtime hat in Opset %2 kein %1.%3</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 for %3 at opset %2.</source>
        <translation>ONNX Runtime hat in Opset %2 kein %1 für %3.</translation>
    </message>
    <message>
        <source>It supports opset 7 and later. Run the rewrite convert-opset first.</source>
        <translation>Sie beginnt bei Opset 7; die Umformung convert-opset bringt das Modell dorthin.</translation>
    </message>
    <message>
        <source>The rewrite convert-precision, to float32, would help.</source>
        <translation>Die Umformung convert-precision, nach float32, würde helfen.</translation>
    </message>
    <message>
        <source>A Cast to a wider type before the node, and one back after it, would help.</source>
        <translation>Ein Cast in einen breiteren Typ vor dem Knoten und einer zurück danach würden helfen.</translation>
    </message>
    <message>
        <source>The rewrite expand-ops or convert-opset may help.</source>
        <translation>Die Umformung expand-ops oder convert-opset kann helfen.</translation>
    </message>
    <message>
        <source>The shapes do not broadcast: aligned from the right, the sizes %1 and %2 differ, and neither is 1.</source>
        <translation>Die Formen erlauben kein Broadcasting: Von rechts ausgerichtet trifft %1 auf %2, und keines davon ist 1.</translation>
    </message>
    <message>
        <source>The first matrix has %1 columns and the second %2 rows, but these numbers must be equal.</source>
        <translation>Die erste Matrix hat %1 Spalten und die zweite %2 Zeilen; ein Produkt braucht von beiden gleich viele.</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>Der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime kann das Modell nicht laden: %1</translation>
    </message>
    <message>
        <source>StringNormalizer needs the system&apos;s locale that its attribute names, en_US.UTF-8 by default, and that is not installed.</source>
        <translation>StringNormalizer braucht die System-Locale, die sein Attribut nennt, standardmäßig en_US.UTF-8, und diese ist nicht installiert.</translation>
    </message>
    <message>
        <source>ONNX Runtime does not know the operator %1 of the domain &apos;%2&apos;. Load the library that has it, or replace it with the rewrite replace-op.</source>
        <translation>ONNX Runtime kennt den Operator %1 der Domain &apos;%2&apos; nicht. Laden Sie die Bibliothek, die ihn enthält, oder ersetzen Sie ihn mit der Umformung replace-op.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into real arithmetic.</source>
        <translation>ONNX Runtime hat keine Inverse einer einseitigen DFT. Die Umformung lower-dft wandelt sie in reelle Arithmetik um.</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the axis allows %2 to %3.</source>
        <translation>Der Index %1 liegt außerhalb der Achse, die %2 bis %3 zulässt.</translation>
    </message>
    <message>
        <source>%1 elements cannot take the shape [%2].</source>
        <translation>%1 Elemente können nicht die Form [%2] annehmen.</translation>
    </message>
    <message>
        <source>The parts must have the same size on every axis but %1.</source>
        <translation>Die Teile müssen auf jeder Achse außer %1 gleich groß sein.</translation>
    </message>
    <message>
        <source>The input has %1 channels, but the kernels expect %2.</source>
        <translation>Die Eingabe hat %1 Kanäle, die Kernel sind aber für %2 ausgelegt.</translation>
    </message>
    <message>
        <source>The input is smaller than the kernel.</source>
        <translation>Die Eingabe ist kleiner als der Kernel.</translation>
    </message>
    <message>
        <source>Input %1 of %2 takes %3, and this is %4.</source>
        <translation>Eingabe %1 von %2 erwartet %3, dies ist aber %4.</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 of %3 must have the same type, but this is %4 and &apos;%5&apos; is %6. A Cast would fix that.</source>
        <translation>Die Eingaben %1 und %2 von %3 müssen denselben Typ haben, aber dies ist %4 und &apos;%5&apos; ist %6. Ein Cast würde das beheben.</translation>
    </message>
    <message>
        <source>Cannot copy weights to the temporary folder %1: %2.</source>
        <translation>Gewichte können nicht in den temporären Ordner %1 kopiert werden: %2.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; holds values that Graft cannot check.</source>
        <translation>Das Attribut &apos;%1&apos; enthält Werte, die Graft nicht prüfen kann.</translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is defined more than once.</source>
        <translation>Der Wert &apos;%1&apos; ist mehrfach definiert.</translation>
    </message>
    <message>
        <source>It reads &apos;%1&apos;, which no node, input or initializer provides.</source>
        <translation>Er liest &apos;%1&apos;, was kein Knoten, keine Eingabe und kein Initializer liefert.</translation>
    </message>
    <message>
        <source>Nothing computes the output &apos;%1&apos;.</source>
        <translation>Nichts berechnet die Ausgabe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>It is part of a cycle: it depends on its own output.</source>
        <translation>Er ist Teil eines Zyklus: Er hängt von seiner eigenen Ausgabe ab.</translation>
    </message>
    <message>
        <source>The nodes are not sorted: this one is listed before the node that computes &apos;%1&apos;.</source>
        <translation>Die Knoten sind nicht sortiert: Dieser steht vor dem Knoten, der &apos;%1&apos; berechnet.</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;, which ONNX Runtime refuses.</source>
        <translation>Mehrere Knoten heißen &apos;%1&apos;, was ONNX Runtime ablehnt.</translation>
    </message>
    <message>
        <source>The tensor holds %1 bytes, but %2 takes %3.</source>
        <translation>Der Tensor enthält %1 Bytes, %2 braucht aber %3.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run. %1</source>
        <translation>Nicht geprüft, da das ursprüngliche Modell nicht läuft. %1</translation>
    </message>
    <message>
        <source>The original model runs, but the result does not. %1</source>
        <translation>Das ursprüngliche Modell läuft, das Ergebnis aber nicht. %1</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is different.</source>
        <translation>Die Ausgabe &apos;%1&apos; weicht ab.</translation>
    </message>
    <message>
        <source>The first node that diverges is the %1 &apos;%2&apos;.</source>
        <translation>Der erste abweichende Knoten ist der %1-Knoten &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>your data</source>
        <translation>Ihren Daten</translation>
    </message>
    <message>
        <source>generated inputs</source>
        <translation>generierten Eingaben</translation>
    </message>
    <message>
        <source>your data and on generated inputs</source>
        <translation>Ihren Daten und bei generierten Eingaben</translation>
    </message>
    <message>
        <source>%1 of one size, since the original did not run on other sizes</source>
        <translation>%1 in einer Größe, da das Original mit keiner anderen lief</translation>
    </message>
    <message>
        <source>The outputs are identical on %1.</source>
        <translation>Die Ausgaben sind identisch bei %1.</translation>
    </message>
    <message>
        <source>The outputs are the same on %1 (largest relative error %2).</source>
        <translation>Die Ausgaben sind gleich bei %1 (größter relativer Fehler %2).</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be negative.</source>
        <translation>%1 ist %2, darf aber nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 ist zu groß.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a penalty needs a float tensor.</source>
        <translation>&apos;%1&apos; hat den Typ %2, ein Strafterm braucht aber einen Float-Tensor.</translation>
    </message>
    <message>
        <source>The L1 coefficient of &apos;%1&apos;</source>
        <translation>Der L1-Koeffizient von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The L2 coefficient of &apos;%1&apos;</source>
        <translation>Der L2-Koeffizient von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Both coefficients of &apos;%1&apos; are zero, so its penalty would do nothing.</source>
        <translation>Beide Koeffizienten von &apos;%1&apos; sind null, der Strafterm wäre also wirkungslos.</translation>
    </message>
    <message>
        <source>l1_weight and l2_weight are both zero, so the loss would always be zero.</source>
        <translation>l1_weight und l2_weight sind beide null, der Verlust wäre also immer null.</translation>
    </message>
    <message>
        <source>eps is %1, but must lie between 0 and 0.5.</source>
        <translation>eps ist %1, muss aber zwischen 0 und 0.5 liegen.</translation>
    </message>
    <message>
        <source>The loss and the label each need a name.</source>
        <translation>Verlust und Label brauchen jeweils einen Namen.</translation>
    </message>
    <message>
        <source>The loss, the label and the sample weights need different names.</source>
        <translation>Verlust, Label und Sample-Gewichte brauchen verschiedene Namen.</translation>
    </message>
    <message>
        <source>A penalty cannot be added with the reduction &apos;none&apos;, which gives one loss for each sample.</source>
        <translation>Mit der Reduktion &apos;none&apos;, die einen Verlust je Sample liefert, lässt sich kein Strafterm hinzufügen.</translation>
    </message>
    <message>
        <source>A loss with the reduction &apos;none&apos; cannot be added to another.</source>
        <translation>Ein Verlust mit der Reduktion &apos;none&apos; lässt sich nicht zu einem anderen addieren.</translation>
    </message>
    <message>
        <source>The axis %1 does not exist: &apos;%2&apos; is %3.</source>
        <translation>Die Achse %1 existiert nicht: &apos;%2&apos; ist %3.</translation>
    </message>
    <message>
        <source>Nothing can be added to &apos;%1&apos;: with the reduction &apos;none&apos; it holds one loss for each sample.</source>
        <translation>Zu &apos;%1&apos; lässt sich nichts addieren: Mit der Reduktion &apos;none&apos; enthält es einen Verlust je Sample.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is not a loss: it does not hold exactly one float.</source>
        <translation>Die Ausgabe &apos;%1&apos; ist kein Verlust: Sie enthält nicht genau einen Float.</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. Add a loss first.</source>
        <translation>Das Modell hat keinen Verlust namens &apos;%1&apos;. Fügen Sie zuerst einen Verlust hinzu.</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. It has %2.</source>
        <translation>Das Modell hat keinen Verlust namens &apos;%1&apos;. Es hat %2.</translation>
    </message>
    <message>
        <source>The model now imports opset %1, which the loss needs.</source>
        <translation>Das Modell importiert jetzt Opset %1, das der Verlust braucht.</translation>
    </message>
    <message>
        <source>The model already had a value named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>Das Modell hatte bereits einen Wert namens &apos;%1&apos;; dieser heißt jetzt &apos;%2&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation>
            <numerusform>%n Knoten entfernt, den nur die anderen Ausgaben brauchten.</numerusform>
            <numerusform>%n Knoten entfernt, die nur die anderen Ausgaben brauchten.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class, so this loss is always zero. For one logit, use bce_logits.</source>
        <translation>Es gibt nur eine Klasse, daher ist dieser Verlust immer null. Verwenden Sie für ein einzelnes Logit bce_logits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ZipMap&apos;s output, so the loss uses the tensor behind it, &apos;%2&apos;. Labels are class positions, counted from 0.</source>
        <translation>&apos;%1&apos; ist die Ausgabe einer ZipMap, daher wird der Tensor dahinter, &apos;%2&apos;, bewertet. Ein Label ist die Position einer Klasse, ab 0.</translation>
    </message>
    <message>
        <source>No tensor is chosen for a penalty.</source>
        <translation>Für den Strafterm ist kein Tensor gewählt.</translation>
    </message>
    <message>
        <source>At opset %1 this loss needs a fixed number of classes, but the model&apos;s is dynamic.</source>
        <translation>In Opset %1 braucht dieser Verlust eine feste Anzahl von Klassen, das Modell lässt sie aber offen.</translation>
    </message>
    <message>
        <source>it has a term that this version of Graft does not know</source>
        <translation>er hat einen Term, den diese Version von Graft nicht kennt</translation>
    </message>
    <message>
        <source>a newer version of Graft wrote it</source>
        <translation>eine neuere Version von Graft hat ihn geschrieben</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>er ist beschädigt</translation>
    </message>
    <message>
        <source>the model has no such output</source>
        <translation>das Modell hat keine solche Ausgabe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer part of it</source>
        <translation>&apos;%1&apos; gehört nicht mehr dazu</translation>
    </message>
    <message>
        <source>The model&apos;s own loss</source>
        <translation>Der eigene Verlust des Modells</translation>
    </message>
    <message>
        <source>The model&apos;s record of its losses is ignored: %1.</source>
        <translation>Der Eintrag des Modells zu seinen Verlusten wird ignoriert: %1.</translation>
    </message>
    <message>
        <source>The record of the loss &apos;%1&apos; is stale, and is ignored: %2.</source>
        <translation>Der Eintrag zum Verlust &apos;%1&apos; ist veraltet und wird ignoriert: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds labels or integers (%2), which have no gradient. Put the loss on the probabilities or logits that it comes from.</source>
        <translation>&apos;%1&apos; enthält Labels oder Ganzzahlen (%2), die keinen Gradienten haben. Bewerten Sie die Wahrscheinlichkeiten oder Logits, aus denen es entsteht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a loss needs a float tensor.</source>
        <translation>&apos;%1&apos; hat den Typ %2, ein Verlust braucht aber einen Float-Tensor.</translation>
    </message>
    <message>
        <source>The log loss takes probabilities of shape [N, k] or [N], and &apos;%1&apos; is %2.</source>
        <translation>Der Log-Verlust erwartet Wahrscheinlichkeiten der Form [N, k] oder [N], &apos;%1&apos; ist aber %2.</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Quadratischer Fehler</translation>
    </message>
    <message>
        <source>For regression. Large errors count most.</source>
        <translation>Für Regression. Große Fehler zählen am meisten.</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>Absoluter Fehler</translation>
    </message>
    <message>
        <source>For regression with outliers.</source>
        <translation>Für Regression mit Ausreißern.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastic</translation>
    </message>
    <message>
        <source>For regression: a mix of absolute and squared error.</source>
        <translation>Für Regression: eine Mischung aus absolutem und quadratischem Fehler.</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>For regression: squared up to δ, and linear beyond.</source>
        <translation>Für Regression: quadratisch bis δ, darüber linear.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Log-Verlust</translation>
    </message>
    <message>
        <source>For a classifier that gives probabilities.</source>
        <translation>Für einen Klassifikator, der Wahrscheinlichkeiten liefert.</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>For a classifier that gives logits, one for each class.</source>
        <translation>Für einen Klassifikator, der Logits liefert, eines je Klasse.</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>Binäre Kreuzentropie</translation>
    </message>
    <message>
        <source>For logits of independent yes-or-no decisions.</source>
        <translation>Für Logits, die jeweils Ja oder Nein besagen.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>Multiply-Adds</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>Größter Betrag</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Anteil der Nullen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>ONNX graph</source>
        <translation>ONNX-Graph</translation>
    </message>
    <message>
        <source>Drawn by Graft</source>
        <translation>Gezeichnet von Graft</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>Der Arbeitsspeicher reicht für das Bild nicht aus.</translation>
    </message>
    <message>
        <source>The image could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail.</source>
        <translation>Der Graph ist zu groß für ein PNG und wird mit %1 % gezeichnet. SVG und PDF erhalten alle Details.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot.</source>
        <translation>Das Format von %1 ist nicht erkennbar: Der Name muss auf .svg, .png, .pdf oder .dot enden.</translation>
    </message>
    <message>
        <source>About Graft</source>
        <translation>Über Graft</translation>
    </message>
    <message>
        <source>Graft %1, an editor for ONNX models</source>
        <translation>Graft %1, ein Editor für ONNX-Modelle</translation>
    </message>
    <message>
        <source>It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, this program comes under the GNU General Public License, version 3, and without any warranty.

Graft makes no network requests.</source>
        <translation>Graft baut auf Qt %1, ONNX, ONNX Runtime, Graphviz, libzip und QCustomPlot auf. Wegen QCustomPlot steht dieses Programm unter der GNU General Public License, Version 3, und wird ohne jede Gewährleistung bereitgestellt.

Graft stellt keine Netzwerkanfragen.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing it?</source>
        <translation>Änderungen an %1 vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>Verschiebt die Ansicht</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zooms to the cursor</source>
        <translation>Zoomt zum Mauszeiger</translation>
    </message>
    <message>
        <source>Shift+wheel, Page Up, Page Down</source>
        <translation>Umschalt+Mausrad, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Scrolls along the graph</source>
        <translation>Scrollt am Graphen entlang</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Selects a node, a weight&apos;s row or an edge</source>
        <translation>Wählt einen Knoten, die Zeile eines Gewichts oder eine Kante aus</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Adds to the selection, or removes from it</source>
        <translation>Erweitert oder verkleinert die Auswahl</translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation>Umschalt+Ziehen, Strg+Ziehen</translation>
    </message>
    <message>
        <source>Selects with a rubber band</source>
        <translation>Wählt mit einem Rahmen aus</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Doppelklick, Enter</translation>
    </message>
    <message>
        <source>Folds or unfolds a block, or opens a subgraph</source>
        <translation>Klappt einen Block zu oder auf oder öffnet einen Subgraphen</translation>
    </message>
    <message>
        <source>Double-click a weight</source>
        <translation>Doppelklick auf ein Gewicht</translation>
    </message>
    <message>
        <source>Shows its values</source>
        <translation>Zeigt seine Werte</translation>
    </message>
    <message>
        <source>Drag from the dot under a card</source>
        <translation>Vom Punkt unter einer Karte ziehen</translation>
    </message>
    <message>
        <source>Draws a wire to an input or an output</source>
        <translation>Zieht eine Verbindung zu einer Eingabe oder Ausgabe</translation>
    </message>
    <message>
        <source>Click an edge, then Delete</source>
        <translation>Kante anklicken, dann Entf</translation>
    </message>
    <message>
        <source>Disconnects it</source>
        <translation>Trennt sie</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Follow the edges</source>
        <translation>Folgen den Kanten</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben die Ansicht</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clears the selection</source>
        <translation>Hebt die Auswahl auf</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number.</source>
        <translation>%1: &apos;%2&apos; ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a JSON object.</source>
        <translation>%1: &apos;%2&apos; ist kein JSON-Objekt.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation>
            <numerusform>%n Knoten hinzugefügt</numerusform>
            <numerusform>%n Knoten hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation>
            <numerusform>%n Knoten entfernt</numerusform>
            <numerusform>%n Knoten entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nichts zu ändern</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Write a name, &apos;=&apos; and a value.</source>
        <translation>Schreiben Sie einen Namen, &apos;=&apos; und einen Wert.</translation>
    </message>
    <message>
        <source>new entry</source>
        <translation>neuer Eintrag</translation>
    </message>
    <message>
        <source>key = value</source>
        <translation>Schlüssel = Wert</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>new import</source>
        <translation>neuer Import</translation>
    </message>
    <message>
        <source>domain = version</source>
        <translation>Domain = Version</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n Element ausgewählt</numerusform>
            <numerusform>%n Elemente ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the subgraph</source>
        <translation>Subgraph öffnen</translation>
    </message>
    <message>
        <source>View the values…</source>
        <translation>Werte anzeigen…</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Add an empty subgraph</source>
        <translation>Leeren Subgraphen hinzufügen</translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation>neues Attribut</translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation>Attribut hinzufügen…</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>New input…</source>
        <translation>Neue Eingabe…</translation>
    </message>
    <message>
        <source>New weight…</source>
        <translation>Neues Gewicht…</translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation>Verbinden mit…</translation>
    </message>
    <message>
        <source>Transpose before…</source>
        <translation>Davor transponieren…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>Zur Ausgabe machen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Transpose after…</source>
        <translation>Danach transponieren…</translation>
    </message>
    <message>
        <source>Add another output</source>
        <translation>Weitere Ausgabe hinzufügen</translation>
    </message>
    <message>
        <source>Remove this output</source>
        <translation>Diese Ausgabe entfernen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a size nor a name.</source>
        <translation>&apos;%1&apos; ist weder eine Größe noch ein Name.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>Trainierbar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Datendatei</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>Initializer</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Only declare a shape…</source>
        <translation>Form nur deklarieren…</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>Deklariert als</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>dünnbesetzt</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>%1, unchanged since opset %2</source>
        <translation>%1, unverändert seit Opset %2</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonstiges</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standard %1</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>Lineare Regression</translation>
    </message>
    <message>
        <source>Two nodes. Try a loss and a penalty on it.</source>
        <translation>Zwei Knoten, für Verlust und Strafterm.</translation>
    </message>
    <message>
        <source>Small classifier</source>
        <translation>Kleiner Klassifikator</translation>
    </message>
    <message>
        <source>Two layers that give logits for three classes.</source>
        <translation>Zwei Schichten, die Logits für drei Klassen liefern.</translation>
    </message>
    <message>
        <source>Edge filter</source>
        <translation>Kantenfilter</translation>
    </message>
    <message>
        <source>Convolutions on images of any size.</source>
        <translation>Faltungen auf Bildern beliebiger Größe.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Verzweigungen</translation>
    </message>
    <message>
        <source>An If node with two subgraphs to look into.</source>
        <translation>Ein If-Knoten mit zwei Subgraphen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave empty for no comparison</source>
        <translation>Leer für keinen Vergleich</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Relative Toleranz</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>Every run is compared with this file: an .npz keyed by output name, one of ONNX&apos;s test-data folders, or an .npy, .pb or table for the first output.</source>
        <translation>Jeder Lauf wird mit einer .npz mit Ausgabenamen als Schlüsseln oder einem ONNX-Testdatenordner verglichen, oder in seiner ersten Ausgabe mit einer .npy, einer .pb oder einer Tabelle.</translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation>Erwartete Ausgaben:</translation>
    </message>
    <message>
        <source>Relative tolerance:</source>
        <translation>Relative Toleranz:</translation>
    </message>
    <message>
        <source>Absolute tolerance:</source>
        <translation>Absolute Toleranz:</translation>
    </message>
    <message>
        <source>Compare with expected outputs</source>
        <translation>Mit erwarteten Ausgaben vergleichen</translation>
    </message>
    <message>
        <source>Values (*.npz *.npy *.pb *.csv *.tsv)</source>
        <translation>Werte (*.npz *.npy *.pb *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Execution provider:</source>
        <translation>Execution Provider:</translation>
    </message>
    <message>
        <source>Custom operators:</source>
        <translation>Benutzerdefinierte Operatoren:</translation>
    </message>
    <message>
        <source>A library runs its own code, so add only one that you trust. It stays loaded until this tab is closed.</source>
        <translation>Eine Bibliothek ist ein Programm: Fügen Sie nur eine hinzu, der Sie vertrauen. Sie gilt für diesen Tab, bis er geschlossen wird.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Choose a library of custom operators</source>
        <translation>Bibliothek benutzerdefinierter Operatoren wählen</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dylib *.dll)</source>
        <translation>Bibliotheken (*.so *.so.* *.dylib *.dll)</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy-Archiv (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX-Wert (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Export the outputs</source>
        <translation>Ausgaben exportieren</translation>
    </message>
    <message>
        <source>The outputs were not exported</source>
        <translation>Die Ausgaben wurden nicht exportiert</translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation>
            <numerusform>%n Ausgabe wie erwartet.</numerusform>
            <numerusform>%n Ausgaben wie erwartet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation>
            <numerusform>%n Ausgabe nicht wie erwartet.</numerusform>
            <numerusform>%n Ausgaben nicht wie erwartet.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3</source>
        <translation>Von %1 bis %2, Mittelwert %3</translation>
    </message>
    <message>
        <source>%1 NaN or infinite</source>
        <translation>%1 NaN oder unendlich</translation>
    </message>
    <message>
        <source>NumPy archives (*.npz)</source>
        <translation>NumPy-Archive (*.npz)</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy-Arrays (*.npy)</translation>
    </message>
    <message>
        <source>ONNX tensors (*.pb)</source>
        <translation>ONNX-Tensoren (*.pb)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>Die Werte wurden nicht exportiert</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Custom operators</source>
        <translation>Benutzerdefinierte Operatoren</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a score of an output</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Rewrites the data file without the bytes that this model no longer uses. Older copies of the model need those.</source>
        <translation>Schreibt die Datendatei ohne die Bytes neu, die dieses Modell nicht mehr nutzt. Ältere Kopien des Modells brauchen diese.</translation>
    </message>
    <message>
        <source>--%1 takes the name of a file to write.</source>
        <translation>--%1 erwartet den Namen einer zu schreibenden Datei.</translation>
    </message>
    <message>
        <source>Columns of &apos;%1&apos;</source>
        <translation>Spalten von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Classes of &apos;%1&apos;</source>
        <translation>Klassen von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Waiting for it to finish…</source>
        <translation>Ein anderes Graft ändert gerade %1. Es wird darauf gewartet…</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Every rewrite</source>
        <translation>Jede Umformung</translation>
    </message>
    <message>
        <source>Generated inputs</source>
        <translation>Erzeugte Eingaben</translation>
    </message>
    <message numerus="yes">
        <source>Training %n tensor(s) with %1 parameters: %2.</source>
        <translation>
            <numerusform>%n Tensor mit %1 Parametern wird trainiert: %2.</numerusform>
            <numerusform>%n Tensoren mit %1 Parametern werden trainiert: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>Nicht trainiert: %1.</translation>
    </message>
    <message>
        <source>The training was stopped after step %1.</source>
        <translation>Das Training wurde nach Schritt %1 angehalten.</translation>
    </message>
    <message>
        <source>The weights are those of that step.</source>
        <translation>Die Gewichte sind die dieses Schritts.</translation>
    </message>
    <message>
        <source>The share of the rows to use for validation, such as 0.2. If the model was trained on this data before, the same rows are used.</source>
        <translation>Der Anteil der zurückgehaltenen Zeilen, etwa 0.2. Bei Daten, mit denen das Modell schon trainiert wurde, dieselben Zeilen wie damals.</translation>
    </message>
    <message>
        <source>This saves %1, and removes from %2 the %3 of weights that it no longer uses.</source>
        <translation>Dies speichert %1 und entfernt aus %2 die %3 an Gewichten, die es nicht mehr nutzt.</translation>
    </message>
    <message>
        <source>In this folder, that applies to %1.</source>
        <translation>In diesem Ordner betrifft das %1.</translation>
    </message>
    <message>
        <source>The data file holds nothing that this model does not use.</source>
        <translation>Die Datendatei enthält nichts, was dieses Modell nicht nutzt.</translation>
    </message>
    <message>
        <source>Compact the data file</source>
        <translation>Datendatei verdichten</translation>
    </message>
    <message>
        <source>Save and compact</source>
        <translation>Speichern und verdichten</translation>
    </message>
    <message>
        <source>Co&amp;mpact the data file…</source>
        <translation>Datendatei ver&amp;dichten…</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class −100, which this loss does not leave out. Remove the loss, and add it again.</source>
        <translation>Zeile %1 von &apos;%2&apos; hat die Klasse −100, die dieser Verlust nicht auslässt. Entfernen Sie den Verlust, und fügen Sie ihn neu hinzu.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 of the model&apos;s %3 classes, and the model knows them only by number. List all their names in its order.</source>
        <translation>Die Spalte &apos;%1&apos; nennt %2 der %3 Klassen des Modells, das sie nur als Nummern kennt. Geben Sie alle Namen in seiner Reihenfolge an.</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained with the column(s) %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</source>
        <translation>
            <numerusform>Das Modell wurde für &apos;%2&apos; mit der Spalte %1 trainiert, die der Tabelle fehlt. Benennen Sie die Spalten um, oder wählen Sie sie für diese Eingabe.</numerusform>
            <numerusform>Das Modell wurde für &apos;%2&apos; mit den Spalten %1 trainiert, die der Tabelle fehlen. Benennen Sie die Spalten um, oder wählen Sie sie für diese Eingabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column is named as in the model&apos;s training (%1), so &apos;%2&apos; takes them in the table&apos;s order.</source>
        <translation>Keine Spalte heißt wie beim Training des Modells (%1), daher nimmt &apos;%2&apos; sie in der Reihenfolge der Tabelle.</translation>
    </message>
    <message>
        <source>the length of the past</source>
        <translation>die Länge der Vergangenheit</translation>
    </message>
    <message>
        <source>all ones</source>
        <translation>lauter Einsen</translation>
    </message>
    <message>
        <source>16 kHz</source>
        <translation>16 kHz</translation>
    </message>
    <message>
        <source>a causal mask</source>
        <translation>eine kausale Maske</translation>
    </message>
    <message>
        <source>a mask of the given lengths</source>
        <translation>eine Maske der gegebenen Längen</translation>
    </message>
    <message>
        <source>a mask with a gap</source>
        <translation>eine Maske mit einer Lücke</translation>
    </message>
    <message>
        <source>a mask that hides nothing</source>
        <translation>eine Maske, die nichts verdeckt</translation>
    </message>
    <message>
        <source>positions from %1</source>
        <translation>Positionen ab %1</translation>
    </message>
    <message>
        <source>two segments</source>
        <translation>zwei Segmente</translation>
    </message>
    <message>
        <source>all zeros</source>
        <translation>lauter Nullen</translation>
    </message>
    <message>
        <source>the true length</source>
        <translation>die wahre Länge</translation>
    </message>
    <message>
        <source>lengths with a gap</source>
        <translation>Längen mit einer Lücke</translation>
    </message>
    <message>
        <source>whether there is a past</source>
        <translation>ob es eine Vergangenheit gibt</translation>
    </message>
    <message>
        <source>an empty cache</source>
        <translation>ein leerer Cache</translation>
    </message>
    <message>
        <source>The inputs are too large to generate: with &apos;%1&apos;, of the shape %2, they have over %3 elements in all. Give them values, or make their dimensions smaller.</source>
        <translation>Die Eingaben sind zum Erzeugen zu groß: Mit &apos;%1&apos; der Form %2 haben sie insgesamt über %3 Elemente. Geben Sie ihnen Werte, oder verkleinern Sie ihre Dimensionen.</translation>
    </message>
    <message>
        <source>as chosen</source>
        <translation>wie gewählt</translation>
    </message>
    <message>
        <source>The results depend on made-up values for %1.</source>
        <translation>Die Ergebnisse beruhen auf erfundenen Werten für %1.</translation>
    </message>
    <message>
        <source>The batch size of &apos;%1&apos; is declared as dynamic, but the graph needs it to be %2.</source>
        <translation>Der Batch von &apos;%1&apos; ist als offen deklariert, aber der Graph verlangt %2.</translation>
    </message>
    <message>
        <source>The image %1 has %2 × %3 pixels, which is too large to read.</source>
        <translation>Das Bild %1 hat %2 × %3 Pixel und ist zu groß zum Lesen.</translation>
    </message>
    <message>
        <source>No column names the images of &apos;%1&apos;, so they go with the rows in the order of their names.</source>
        <translation>Keine Spalte nennt die Bilder von &apos;%1&apos;, daher werden sie den Zeilen in der Reihenfolge ihrer Namen zugeordnet.</translation>
    </message>
    <message>
        <source>The images for &apos;%1&apos; are matched to the table&apos;s rows by file name.</source>
        <translation>Die Zeilen der Tabelle finden die Bilder von &apos;%1&apos; über deren Namen.</translation>
    </message>
    <message>
        <source>Images that the table does not name are left out: %1 of %2.</source>
        <translation>Bilder, die die Tabelle nicht nennt, werden ausgelassen: %1 von %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>There is no image &apos;%1&apos;.</source>
        <translation>Es gibt kein Bild &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may mean %2 or %3.</source>
        <translation>&apos;%1&apos; kann %2 oder %3 bedeuten.</translation>
    </message>
    <message>
        <source>Line %1 names the image %2 too.</source>
        <translation>Auch Zeile %1 nennt das Bild %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on this data before, so the same %n row(s) are held out.</source>
        <translation>
            <numerusform>Das Modell wurde schon mit diesen Daten trainiert, daher wird dieselbe %n Zeile zurückgehalten.</numerusform>
            <numerusform>Das Modell wurde schon mit diesen Daten trainiert, daher werden dieselben %n Zeilen zurückgehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model was trained on all of these rows before, so none is left for validation.</source>
        <translation>Das Modell wurde schon mit all diesen Zeilen trainiert, daher bleibt keine für die Validierung.</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3, and a sample&apos;s weight must not be negative.</source>
        <translation>Zeile %1 von &apos;%2&apos; enthält %3, und das Gewicht einer Probe darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so it is generated: %2.</source>
        <translation>Die Daten haben kein &apos;%1&apos;, daher wird es erzeugt: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sum over the samples, so the objective depends on the batch size.</source>
        <translation>&apos;%1&apos; ist keine Summe über die Proben, daher hängt das Minimierte von der Batchgröße ab.</translation>
    </message>
    <message>
        <source>loss %1 per row</source>
        <translation>Verlust %1 je Zeile</translation>
    </message>
    <message>
        <source>%1, accuracy %2 %</source>
        <translation>%1, Genauigkeit %2 %</translation>
    </message>
    <message>
        <source>None of the tensors that the loss depends on is trainable. Mark some as trainable.</source>
        <translation>Keiner der Tensoren, von denen der Verlust abhängt, ist trainierbar. Markieren Sie einige als trainierbar.</translation>
    </message>
    <message>
        <source>The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops helps; if they are Constant nodes, lift-constants.</source>
        <translation>Das Modell hat keinen Tensor zum Trainieren. Sind seine Gewichte Attribute, hilft lift-ml-ops; sind sie Constant-Knoten, hilft lift-constants.</translation>
    </message>
    <message>
        <source>The weights are those after step %1, the best that were seen.</source>
        <translation>Die Gewichte sind die nach Schritt %1, die besten bisher.</translation>
    </message>
    <message>
        <source>The weights stay as they were.</source>
        <translation>Die Gewichte bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.</source>
        <translation>Das Training hat das Modell verschlechtert: Sein Verlust ging von %1 auf %2. Eine kleinere Lernrate kann helfen.</translation>
    </message>
    <message>
        <source>The training did not improve the model: its loss went from %1 to %2.</source>
        <translation>Das Training hat das Modell nicht verbessert: Sein Verlust ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>No row contributes to the loss: each has the weight 0, or an ignored label.</source>
        <translation>Keine Zeile zählt: Jede hat das Gewicht 0 oder ein ausgelassenes Label.</translation>
    </message>
    <message>
        <source>The training was interrupted in epoch %1. %2</source>
        <translation>Das Training brach in Epoche %1 ab. %2</translation>
    </message>
    <message>
        <source>The training diverged in epoch %1. %2 A lower learning rate may help.</source>
        <translation>Das Training divergierte in Epoche %1. %2 Eine kleinere Lernrate kann helfen.</translation>
    </message>
    <message>
        <source>Its kernel &apos;%1&apos; has no fixed size. Give the node the attribute kernel_shape.</source>
        <translation>Sein Kern &apos;%1&apos; hat keine feste Größe. Geben Sie dem Knoten das Attribut kernel_shape.</translation>
    </message>
    <message>
        <source>The number of axes of &apos;%1&apos; changes with the sizes of the inputs. Fix those with set-shape, or give its axes to a Squeeze before it.</source>
        <translation>Die Zahl der Achsen von &apos;%1&apos; ändert sich mit den Größen der Eingaben. Legen Sie diese mit set-shape fest, oder geben Sie einem Squeeze davor seine Achsen.</translation>
    </message>
    <message>
        <source>Its inputs and attributes do not fit together. Check the model, and fix its problems first.</source>
        <translation>Seine Eingaben und Attribute passen nicht zusammen. Prüfen Sie das Modell, und beheben Sie zuerst seine Probleme.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n scikit-learn operator(s) by standard ones first.</source>
        <translation>
            <numerusform>Zuerst wurde %n scikit-learn-Operator durch Standardoperatoren ersetzt.</numerusform>
            <numerusform>Zuerst wurden %n scikit-learn-Operatoren durch Standardoperatoren ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gradients need the model in another form, and converting it changes its results. %1</source>
        <translation>Die Gradienten brauchen das Modell in anderer Form, und die Umwandlung ändert seine Ergebnisse. %1</translation>
    </message>
    <message>
        <source>Compared the converted model with the original. %1</source>
        <translation>Das umgewandelte Modell wurde mit dem Original verglichen. %1</translation>
    </message>
    <message>
        <source>Its output_shape is smaller than its input, so ONNX cannot infer a shape. Use the attribute pads instead.</source>
        <translation>Sein output_shape ist kleiner als seine Eingabe, wofür ONNX keine Form berechnet. Verwenden Sie stattdessen das Attribut pads.</translation>
    </message>
    <message>
        <source>%1 is not compacted, because it also holds the weights of %2. Save this model under a new name, which gives it a data file of its own.</source>
        <translation>%1 wird nicht verdichtet, weil sie auch die Gewichte von %2 enthält. Speichern Sie dieses Modell unter neuem Namen, damit es eine eigene Datendatei bekommt.</translation>
    </message>
    <message>
        <source>Removed %1 from %2: weights that this model no longer uses. Older copies of the model that shared the file have lost their weights.</source>
        <translation>%1 aus %2 entfernt: Gewichte, die dieses Modell nicht mehr nutzt. Ältere Kopien des Modells mit derselben Datei haben ihre Gewichte verloren.</translation>
    </message>
    <message>
        <source>Another program changed %1 during the save. Save again.</source>
        <translation>Ein anderes Programm hat %1 während des Speicherns geändert. Speichern Sie erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: Graft could not open it again. %2</source>
        <translation>%1 kann nicht geschrieben werden: Graft könnte es nicht wieder öffnen. %2</translation>
    </message>
    <message>
        <source>The model was saved, but its data file still has a temporary name. Compact it again. %1</source>
        <translation>Das Modell ist gespeichert, aber seine Datendatei hat einen vorläufigen Namen. Verdichten Sie sie erneut. %1</translation>
    </message>
    <message>
        <source>a number of 0 or more</source>
        <translation>eine Zahl ab 0</translation>
    </message>
    <message>
        <source>The step was applied although it changes the model&apos;s results. %1</source>
        <translation>Der Schritt wurde angewendet, obwohl er die Ergebnisse des Modells ändert. %1</translation>
    </message>
    <message>
        <source>The step changes the model&apos;s results. %1 To accept that, give the step a &quot;tolerance&quot;, or &quot;verify&quot;: false.</source>
        <translation>Der Schritt ändert die Ergebnisse des Modells. %1 Um das hinzunehmen, geben Sie dem Schritt eine &quot;tolerance&quot; oder &quot;verify&quot;: false.</translation>
    </message>
    <message>
        <source>It does not say how many heads it has.</source>
        <translation>Er gibt nicht an, wie viele Köpfe er hat.</translation>
    </message>
    <message>
        <source>Graft knows the opsets up to %1, so it cannot tell what an operator means at opset %2.</source>
        <translation>Graft kennt die Opsets bis %1 und kann daher nicht sagen, was ein Operator in Opset %2 bedeutet.</translation>
    </message>
    <message>
        <source>The relative error to accept; 0.02 for float16, and 0.0001 from float64 to float32.</source>
        <translation>Der zulässige relative Fehler; 0.02 für float16 und 0.0001 von float64 nach float32.</translation>
    </message>
    <message>
        <source>ONNX&apos;s definition would round its attributes to whole numbers.</source>
        <translation>Die Definition von ONNX würde seine Attribute auf ganze Zahlen runden.</translation>
    </message>
    <message>
        <source>The numbers in %1 lie beyond the range of float16, so the nodes that read them keep their type.</source>
        <translation>Die Zahlen in %1 liegen außerhalb des Bereichs von float16, daher behalten die Knoten, die sie lesen, ihren Typ.</translation>
    </message>
    <message numerus="yes">
        <source>Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</source>
        <translation>
            <numerusform>%n Knoten, der mit Größen oder anderen ganzen Zahlen rechnet, behält seinen Typ, da float16 sie nur bis 2048 exakt darstellt.</numerusform>
            <numerusform>%n Knoten, die mit Größen oder anderen ganzen Zahlen rechnen, behalten ihren Typ, da float16 sie nur bis 2048 exakt darstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before opset 20 it takes only images.</source>
        <translation>Vor Opset 20 nimmt er nur Bilder.</translation>
    </message>
    <message>
        <source>At opset %1 it cannot shrink an axis in the same way.</source>
        <translation>In Opset %1 kann er eine Achse nicht auf dieselbe Weise verkleinern.</translation>
    </message>
    <message>
        <source>The relative error to accept.</source>
        <translation>Der zulässige relative Fehler.</translation>
    </message>
    <message>
        <source>Its target shape was written for the old size, and it is unclear which of its axes should change.</source>
        <translation>Seine Zielform wurde für die alte Größe geschrieben und verrät nicht, welche Achse sich ändern soll.</translation>
    </message>
    <message>
        <source>It needs a multiple of %1 on an axis that changes.</source>
        <translation>Er braucht auf einer geänderten Achse ein Vielfaches von %1.</translation>
    </message>
    <message>
        <source>It works along an axis that a Reshape created, and it is unclear whether that axis or its neighbor should change.</source>
        <translation>Er arbeitet entlang einer Achse, die ein Reshape erzeugt hat, und die alten Größen verraten nicht, ob diese oder die benachbarte sich ändern soll.</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is %2, which seems to count the elements of the old size.</source>
        <translation>Die Konstante &apos;%1&apos; ist %2 und scheint die Elemente der alten Größe zu zählen.</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; may be a table of positions that was cut to the old size.</source>
        <translation>Seine Konstante &apos;%1&apos; könnte eine auf die alte Größe gekürzte Positionstabelle sein.</translation>
    </message>
    <message>
        <source>The opsets of &apos;%1&apos; are %2 and %3, and these operators may have changed in between: %4.</source>
        <translation>Die Opsets von &apos;%1&apos; sind %2 und %3, und diese Operatoren können sich dazwischen geändert haben: %4.</translation>
    </message>
    <message>
        <source>Converted this model from opset %1 to %2.</source>
        <translation>Dieses Modell wurde von Opset %1 nach %2 umgewandelt.</translation>
    </message>
    <message>
        <source>Converted the new nodes from opset %1 to %2.</source>
        <translation>Die neuen Knoten wurden von Opset %1 nach %2 umgewandelt.</translation>
    </message>
    <message>
        <source>The opsets are %1 and %2, and neither model can be converted to the other&apos;s. %3</source>
        <translation>Die Opsets sind %1 und %2, und kein Modell lässt sich in das des anderen umwandeln. %3</translation>
    </message>
    <message>
        <source>It reads position %1 of an axis of size %2, and it is unclear which position it should read at another size.</source>
        <translation>Er nimmt Position %1 einer Achse der Länge %2, und das verrät nicht, welche er bei anderer Größe nehmen soll.</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; was made for the old size.</source>
        <translation>Seine Konstante &apos;%1&apos; wurde für die alte Größe gemacht.</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; was made for the old size.</source>
        <translation>Sein Attribut &apos;%1&apos; wurde für die alte Größe gemacht.</translation>
    </message>
    <message>
        <source>It spans %1 elements, the whole of a changed axis, and it is unclear how many it should span at another size.</source>
        <translation>Er umfasst %1 Elemente, also eine ganze geänderte Achse, und das verrät nicht, wie viele er bei anderer Größe umfassen soll.</translation>
    </message>
    <message>
        <source>The model accepts smaller sizes. At a larger size, %1 fails.</source>
        <translation>Das Modell nimmt kleinere Größen an. Bei einer größeren steht %1 im Weg.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Positions near the end of a changed axis now count from its end, in %1.</source>
        <translation>Positionen nahe dem Ende einer geänderten Achse zählen jetzt von deren Ende, in %1.</translation>
    </message>
    <message>
        <source>The blocks keep their size, and their number changes, in %1.</source>
        <translation>Die Blöcke behalten ihre Größe, und ihre Anzahl ändert sich, in %1.</translation>
    </message>
    <message>
        <source>Inlined the call of a function that held the old sizes, at %1.</source>
        <translation>Der Aufruf einer Funktion mit den alten Größen wurde eingebettet, bei %1.</translation>
    </message>
    <message>
        <source>The shape of its result at another size is not known.</source>
        <translation>Die Form seines Ergebnisses bei anderer Größe ist unbekannt.</translation>
    </message>
    <message>
        <source>In a batch of %1, &apos;%2&apos; differs from the results of the samples run one by one.</source>
        <translation>In einem Batch von %1 ist &apos;%2&apos; nicht das, was jede Probe allein ergibt.</translation>
    </message>
    <message>
        <source>Its target shape is computed in part, and does not fit the new size.</source>
        <translation>Seine Zielform wird teilweise berechnet und passt nicht zur neuen Größe.</translation>
    </message>
    <message>
        <source>It repeats its input %1 times, which may be the old size of a changed axis.</source>
        <translation>Er wiederholt seine Eingabe %1-mal, was die alte Größe einer geänderten Achse sein kann.</translation>
    </message>
    <message>
        <source>It resizes %1 to %2, and it is unclear what it should produce at another size.</source>
        <translation>Er skaliert %1 auf %2, und das verrät nicht, was er bei anderer Größe ergeben soll.</translation>
    </message>
    <message>
        <source>Whether the values of a quantized weight go through its scale and zero point. By default they do, unless they come as an array of integers.</source>
        <translation>Ob die Werte eines quantisierten Gewichts durch Skala und Nullpunkt gehen. Standardmäßig ja, außer sie kommen als Array ganzer Zahlen.</translation>
    </message>
    <message>
        <source>Set by training: the column names, class names and validation split to store in the model.</source>
        <translation>Von einem Training gesetzt: was sich das Modell von seinen Daten merken soll.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Whether to check the step by running the model.</source>
        <translation>Ob der Schritt durch Ausführen des Modells geprüft wird.</translation>
    </message>
    <message>
        <source>The relative error to accept, such as 0.01. Without one, only rounding may differ.</source>
        <translation>Der zulässige relative Fehler, etwa 0.01. Ohne Angabe darf nur die Rundung abweichen.</translation>
    </message>
    <message>
        <source>That would change which weights are trained.</source>
        <translation>Das würde ändern, welche Gewichte trainiert werden.</translation>
    </message>
    <message>
        <source>The fused weights would be too small for float16.</source>
        <translation>Die verschmolzenen Gewichte wären zu klein für float16.</translation>
    </message>
    <message>
        <source>Stores equal initializers once. Weights can then no longer be trained apart, so simplify merges only constants.</source>
        <translation>Speichert gleiche Initializer einmal. Gewichte lassen sich dann nicht mehr getrennt trainieren, daher vereint simplify nur Konstanten.</translation>
    </message>
    <message>
        <source>Going back to opset %1 changes the results. Convert the model to opset %2 first. %3</source>
        <translation>Die Rückkehr zu Opset %1 ändert die Ergebnisse. Wandeln Sie das Modell zuerst nach Opset %2 um. %3</translation>
    </message>
    <message>
        <source>How the samples&apos; losses are combined. The default depends on the loss function, or on the loss that it is added to.</source>
        <translation>Wie die Verluste der Proben zusammengefasst werden. Die Vorgabe hängt von der Verlustfunktion ab, oder vom Verlust, zu dem addiert wird.</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; stays, since the model has no other output. Make its prediction an output first.</source>
        <translation>Der Verlust &apos;%1&apos; bleibt, da das Modell keine andere Ausgabe hat. Machen Sie zuerst seine Vorhersage zur Ausgabe.</translation>
    </message>
    <message>
        <source>A hand-built loss output to remove along with Graft&apos;s own losses.</source>
        <translation>Eine Ausgabe, die neben Grafts eigenen Verlusten entfernt wird: eine von Hand gebaute.</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>Modell ersetzen</translation>
    </message>
    <message>
        <source>Replaces the model by another one. Training does this if the weights were edited while it ran.</source>
        <translation>Setzt ein anderes Modell an seine Stelle. Ein Training tut das, wenn seine Gewichte währenddessen bearbeitet wurden.</translation>
    </message>
    <message>
        <source>It does not accept tensors of type %1.</source>
        <translation>Er nimmt keine Tensoren des Typs %1.</translation>
    </message>
    <message>
        <source>ONNX could not read the text again.</source>
        <translation>ONNX konnte den Text nicht wieder lesen.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the files being read. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei wird gerade gelesen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds the weights of %2. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei enthält die Gewichte von %2. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write %1: another result goes to the same file. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Ein anderes Ergebnis geht in dieselbe Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the model&apos;s record of its data, the metadata entry &apos;%1&apos;.</source>
        <translation>Eine neuere Version von Graft hat den Datenvermerk des Modells geschrieben, den Metadateneintrag &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The model&apos;s record of its data, the metadata entry &apos;%1&apos;, is damaged.</source>
        <translation>Der Datenvermerk des Modells, der Metadateneintrag &apos;%1&apos;, ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds log-probabilities, so the loss uses its exponential.</source>
        <translation>&apos;%1&apos; enthält Logarithmen von Wahrscheinlichkeiten, daher wird sein Exponential bewertet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds probabilities, so the loss uses the logits behind it, &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; enthält Wahrscheinlichkeiten, daher werden die Logits dahinter, &apos;%2&apos;, bewertet.</translation>
    </message>
    <message>
        <source>Setting or statistic</source>
        <translation>Einstellung oder Statistik</translation>
    </message>
    <message>
        <source>Constant of a formula</source>
        <translation>Konstante einer Formel</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Computed table</source>
        <translation>Berechnete Tabelle</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Not a parameter in PyTorch</source>
        <translation>Kein Parameter in PyTorch</translation>
    </message>
    <message>
        <source>It was stopped after %1. A Loop in it may be endless.</source>
        <translation>Er wurde nach %1 angehalten. Ein Loop darin ist vielleicht endlos.</translation>
    </message>
    <message>
        <source>It was stopped after %1.</source>
        <translation>Er wurde nach %1 angehalten.</translation>
    </message>
    <message>
        <source>Not checked, since a run of the original model did not finish. %1</source>
        <translation>Nicht geprüft, da ein Lauf des Originalmodells nicht endete. %1</translation>
    </message>
    <message>
        <source>The model runs too slowly for large and offset inputs to be tried.</source>
        <translation>Das Modell läuft zu langsam, um große und verschobene Eingaben zu versuchen.</translation>
    </message>
    <message>
        <source>Not checked, since a run of the result did not finish. %1</source>
        <translation>Nicht geprüft, da ein Lauf des Ergebnisses nicht endete. %1</translation>
    </message>
    <message>
        <source>Not checked, since the step changes how the random numbers behind &apos;%1&apos; are drawn. Nothing else differs.</source>
        <translation>Nicht geprüft, da der Schritt ändert, wie die Zufallszahlen hinter &apos;%1&apos; gezogen werden. Sonst weicht nichts ab.</translation>
    </message>
    <message>
        <source>Not checked, since a changed branch of the If behind &apos;%1&apos; ran on none of the inputs. Nothing else differs.</source>
        <translation>Nicht geprüft, da ein geänderter Zweig des If hinter &apos;%1&apos; bei keiner Eingabe lief. Sonst weicht nichts ab.</translation>
    </message>
    <message>
        <source>Not checked, since &apos;%1&apos; is empty, NaN or only rounding noise on all the inputs that were tried. Try again with your own data.</source>
        <translation>Nicht geprüft, da &apos;%1&apos; bei allen versuchten Eingaben leer, NaN oder nur Rauschen ist. Ihre eigenen Daten zeigen vielleicht mehr.</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise. The changed values have a relative error of at most %2, which the model magnifies to %3 in its outputs.</source>
        <translation>Gleich bei %1, innerhalb des Rundungsrauschens des Modells. Die geänderten Werte haben einen relativen Fehler von höchstens %2, den das Modell in seinen Ausgaben auf %3 verstärkt.</translation>
    </message>
    <message>
        <source>The same on %1, judged by the inner values, since the output &apos;%2&apos; shows nothing.</source>
        <translation>Gleich bei %1, nach den inneren Werten beurteilt, da die Ausgabe &apos;%2&apos; nichts zeigt.</translation>
    </message>
    <message>
        <source>The tolerance is %1.</source>
        <translation>Die Toleranz ist %1.</translation>
    </message>
    <message>
        <source>An approximation: the outputs have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>Eine Näherung: Die Ausgaben haben bei %2 einen relativen Fehler von bis zu %1. Die Toleranz ist %3.</translation>
    </message>
    <message>
        <source>An approximation: the outputs show too little, and the inner values have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>Eine Näherung: Die Ausgaben zeigen zu wenig, und die inneren Werte haben bei %2 einen relativen Fehler von bis zu %1. Die Toleranz ist %3.</translation>
    </message>
    <message>
        <source>Not checked, since the check itself failed. %1</source>
        <translation>Nicht geprüft, da die Prüfung selbst fehlschlug. %1</translation>
    </message>
    <message>
        <source>%1 of several sizes</source>
        <translation>%1 mehrerer Größen</translation>
    </message>
    <message>
        <source>This shows with %1.</source>
        <translation>Das zeigt sich mit %1.</translation>
    </message>
    <message>
        <source>This shows when the integer inputs are greater than 1.</source>
        <translation>Das zeigt sich, wenn die ganzzahligen Eingaben größer als 1 sind.</translation>
    </message>
    <message>
        <source>This shows when a mask hides some positions.</source>
        <translation>Das zeigt sich, wenn eine Maske einige Positionen verdeckt.</translation>
    </message>
    <message>
        <source>This shows when the boolean inputs are inverted.</source>
        <translation>Das zeigt sich, wenn die Wahrheitswerte der Eingaben umgekehrt werden.</translation>
    </message>
    <message>
        <source>This shows on large inputs.</source>
        <translation>Das zeigt sich bei großen Eingaben.</translation>
    </message>
    <message>
        <source>This shows on inputs that lie close together and far from 0.</source>
        <translation>Das zeigt sich bei Eingaben, die nah beieinander und weit von 0 liegen.</translation>
    </message>
    <message>
        <source>This shows on inputs close to 0.</source>
        <translation>Das zeigt sich bei Eingaben nahe 0.</translation>
    </message>
    <message>
        <source>This shows on inputs that are whole numbers, such as 0.</source>
        <translation>Das zeigt sich bei ganzzahligen Eingaben wie 0.</translation>
    </message>
    <message>
        <source>This shows when a mask hides a whole row.</source>
        <translation>Das zeigt sich, wenn eine Maske eine ganze Zeile verdeckt.</translation>
    </message>
    <message>
        <source>This shows on negative or very large integers.</source>
        <translation>Das zeigt sich bei negativen oder sehr großen ganzen Zahlen.</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; is different.</source>
        <translation>Der innere Wert &apos;%1&apos; ist anders.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; has a relative error of %2.</source>
        <translation>Die Ausgabe &apos;%1&apos; hat einen relativen Fehler von %2.</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; has a relative error of %2.</source>
        <translation>Der innere Wert &apos;%1&apos; hat einen relativen Fehler von %2.</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>Drücken Sie Start.</translation>
    </message>
    <message>
        <source>Tensors to train: %1 of %2. Parameters: %3.</source>
        <translation>Zu trainierende Tensoren: %1 von %2. Parameter: %3.</translation>
    </message>
    <message>
        <source>Also prints the log to standard error.</source>
        <translation>Gibt das Protokoll auch auf der Standardfehlerausgabe aus.</translation>
    </message>
    <message>
        <source>The table&apos;s text encoding, such as windows-1252 or Shift_JIS; UTF-8 by default.</source>
        <translation>Die Textkodierung der Tabelle, etwa windows-1252 oder Shift_JIS; standardmäßig UTF-8.</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. %2</source>
        <translation>Das Modell hat keinen Wert &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. %2</source>
        <translation>&apos;%1&apos; ist weder eine Datei noch ein Befehl. %2</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>Die Befehle sind: %1.</translation>
    </message>
    <message>
        <source>Older copies of the model that share the data file, such as backups and versions in git, lose their weights: they fail to load, or load wrong numbers. To keep a copy, first open it and use Save As.</source>
        <translation>Ältere Kopien des Modells mit derselben Datendatei, etwa Sicherungen und Versionen in git, verlieren ihre Gewichte: Sie laden nicht mehr, oder laden falsche Zahlen. Um eine Kopie zu behalten, öffnen Sie sie zuerst und verwenden Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Es steht keiner zur Auswahl.</translation>
    </message>
    <message>
        <source>Valid names: %1.</source>
        <translation>Gültige Namen: %1.</translation>
    </message>
    <message>
        <source>No node has the output &apos;%1&apos;. %2</source>
        <translation>Kein Knoten hat die Ausgabe &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Cannot read %1. %2 Or choose its encoding. On the command line, --encoding takes a name such as windows-1252, Shift_JIS, GBK, Big5, windows-949 or UTF-16LE.</source>
        <translation>%1 kann nicht gelesen werden. %2 Oder wählen Sie die Kodierung. Auf der Befehlszeile nimmt --encoding einen Namen wie windows-1252, Shift_JIS, GBK, Big5, windows-949 oder UTF-16LE.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 text; in Excel, choose the file type &quot;CSV UTF-8&quot;.</source>
        <translation>Speichern Sie die Datei als UTF-8-Text; wählen Sie in Excel den Dateityp „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>The encoding &apos;%1&apos; is unknown. Common ones are UTF-8, windows-1252, Shift_JIS, GBK, Big5 and windows-949.</source>
        <translation>Die Kodierung &apos;%1&apos; ist unbekannt. Üblich sind UTF-8, windows-1252, Shift_JIS, GBK, Big5 und windows-949.</translation>
    </message>
    <message>
        <source>The model has no value named &apos;%1&apos;. %2</source>
        <translation>Das Modell hat keinen Wert namens &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>%1 (changes the results)</source>
        <translation>%1 (ändert die Ergebnisse)</translation>
    </message>
    <message>
        <source>ONNX has no operator &apos;%1&apos;. %2</source>
        <translation>ONNX hat keinen Operator &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists its operators.</source>
        <translation>Die Dokumentation von ONNX listet seine Operatoren auf.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. %2</source>
        <translation>Das Opset des Modells hat keinen Operator &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists the operators of each opset.</source>
        <translation>Die Dokumentation von ONNX listet die Operatoren jedes Opsets auf.</translation>
    </message>
    <message>
        <source>No node is named &apos;%1&apos;. %2</source>
        <translation>Kein Knoten heißt &apos;%1&apos;. %2</translation>
    </message>
    <message numerus="yes">
        <source>Train %n tensor(s)</source>
        <translation>
            <numerusform>%n Tensor trainieren</numerusform>
            <numerusform>%n Tensoren trainieren</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;. %2</source>
        <translation>Es gibt keinen Wert &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. %2</source>
        <translation>Unbekannte Option &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; cannot be %2. %3</source>
        <translation>Die Option &apos;%1&apos; kann nicht %2 sein. %3</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>The recipe %1 has the unknown key &apos;%2&apos;. %3</source>
        <translation>Das Rezept %1 hat den unbekannten Schlüssel &apos;%2&apos;. %3</translation>
    </message>
    <message>
        <source>Unknown pass &apos;%1&apos;. %2</source>
        <translation>Unbekannter Pass &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Run &apos;onnx-graft passes&apos; to list the passes.</source>
        <translation>&apos;onnx-graft passes&apos; listet die Passes auf.</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>Das Protokoll konnte nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The log is long, so only its end is shown.</source>
        <translation>Das Protokoll ist lang, daher wird nur sein Ende gezeigt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type. %2</source>
        <translation>&apos;%1&apos; ist kein Typ. %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>Reports what only ONNX Runtime accepts as an error.</source>
        <translation>Meldet als Fehler, was nur ONNX Runtime akzeptiert.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV-Cache</translation>
    </message>
    <message>
        <source>Peak activations</source>
        <translation>Aktivierungen maximal</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Ein Lauf</translation>
    </message>
    <message>
        <source>Your own ONNX Runtime: its library, or a Python environment that holds it. Its code will run.</source>
        <translation>Ihre eigene ONNX Runtime: ihre Bibliothek oder eine Python-Umgebung, die sie enthält. Ihr Code wird ausgeführt.</translation>
    </message>
    <message>
        <source>An option of that provider. May be repeated.</source>
        <translation>Eine Option dieses Providers. Wiederholbar.</translation>
    </message>
    <message>
        <source>Draws constants and quantization nodes as cards.</source>
        <translation>Zeichnet Konstanten und Quantisierungsknoten als Karten.</translation>
    </message>
    <message>
        <source>Fix the &amp;dimensions…</source>
        <translation>&amp;Dimensionen festlegen…</translation>
    </message>
    <message>
        <source>&amp;Keep this branch</source>
        <translation>Diesen &amp;Zweig behalten</translation>
    </message>
    <message>
        <source>Keep one &amp;branch…</source>
        <translation>Einen Zweig &amp;behalten…</translation>
    </message>
    <message>
        <source>Show ever&amp;y node</source>
        <translation>&amp;Jeden Knoten zeigen</translation>
    </message>
    <message>
        <source>The one that comes with Graft</source>
        <translation>Die mit Graft gelieferte</translation>
    </message>
    <message>
        <source>Choose the Python environment that you deploy with, or a libonnxruntime.so. It applies to the models that you open from now on.</source>
        <translation>Wählen Sie die Python-Umgebung, mit der Sie ausliefern, oder eine libonnxruntime.so. Das gilt für Modelle, die Sie ab jetzt öffnen.</translation>
    </message>
    <message>
        <source>Choose a Python environment</source>
        <translation>Python-Umgebung wählen</translation>
    </message>
    <message>
        <source>ONNX Runtime:</source>
        <translation>ONNX Runtime:</translation>
    </message>
    <message>
        <source>masks and shapes</source>
        <translation>Masken und Formen</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>Blöcke %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Removed the inputs that are no longer read: %1.</source>
        <translation>Nicht mehr gelesene Eingaben wurden entfernt: %1.</translation>
    </message>
    <message>
        <source>Inputs too</source>
        <translation>Auch Eingaben</translation>
    </message>
    <message>
        <source>Also removes the inputs that nothing reads. Callers must then stop feeding them.</source>
        <translation>Entfernt auch die Eingaben, die nichts liest. Aufrufer dürfen sie dann nicht mehr übergeben.</translation>
    </message>
    <message>
        <source>Its quantized weight is not stored in the model.</source>
        <translation>Sein quantisiertes Gewicht ist nicht im Modell gespeichert.</translation>
    </message>
    <message>
        <source>With an accuracy_level, ONNX Runtime rounds the input of MatMulNBits. The new nodes do not, so their results differ. The check uses the original without that rounding.</source>
        <translation>Mit einem accuracy_level rundet ONNX Runtime die Eingabe von MatMulNBits. Die neuen Knoten tun das nicht, daher weichen ihre Ergebnisse ab. Die Prüfung nutzt das Original ohne diese Rundung.</translation>
    </message>
    <message>
        <source>Its standard form needs opset %1 or later.</source>
        <translation>Seine Standardform braucht Opset %1 oder neuer.</translation>
    </message>
    <message>
        <source>The scales of the integer operator before it are not known.</source>
        <translation>Die Skalen des Ganzzahloperators davor sind unbekannt.</translation>
    </message>
    <message>
        <source>Its scales or zero points do not fit its weight.</source>
        <translation>Seine Skalen oder Nullpunkte passen nicht zu seinem Gewicht.</translation>
    </message>
    <message>
        <source>Its input is rearranged after it is quantized by channel.</source>
        <translation>Seine Eingabe wird nach der kanalweisen Quantisierung umgeordnet.</translation>
    </message>
    <message>
        <source>Its input is neither stored nor quantized with the same scale and zero point.</source>
        <translation>Seine Eingabe ist weder gespeichert noch mit derselben Skala und demselben Nullpunkt quantisiert.</translation>
    </message>
    <message>
        <source>It does not have a single stored scale and zero point.</source>
        <translation>Er hat keine einzelne gespeicherte Skala mit Nullpunkt.</translation>
    </message>
    <message>
        <source>Its result is still needed as integers.</source>
        <translation>Sein Ergebnis wird noch als ganze Zahlen gebraucht.</translation>
    </message>
    <message>
        <source>Nothing in the model is quantized.</source>
        <translation>Nichts im Modell ist quantisiert.</translation>
    </message>
    <message>
        <source>Activations are no longer rounded, so the results may differ slightly.</source>
        <translation>Aktivierungen werden nicht mehr gerundet, daher können die Ergebnisse leicht abweichen.</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>Dequantisieren</translation>
    </message>
    <message>
        <source>Turns quantized weights and operators into float ones. Activations are no longer rounded.</source>
        <translation>Macht aus quantisierten Gewichten und Operatoren solche mit Gleitkommazahlen. Aktivierungen werden nicht mehr gerundet.</translation>
    </message>
    <message>
        <source>Graft has no standard form of this operator.</source>
        <translation>Graft hat keine Standardform dieses Operators.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wrong shape declaration(s).</source>
        <translation>
            <numerusform>%n falsche Formangabe entfernt.</numerusform>
            <numerusform>%n falsche Formangaben entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s quantized operators round differently than their standard forms, so the results differ slightly.</source>
        <translation>Die quantisierten Operatoren von ONNX Runtime runden anders als ihre Standardformen, daher weichen die Ergebnisse leicht ab.</translation>
    </message>
    <message>
        <source>Replace ONNX Runtime&apos;s operators</source>
        <translation>Operatoren von ONNX Runtime ersetzen</translation>
    </message>
    <message>
        <source>Replaces the operators that only ONNX Runtime has with standard ones. Quantized weights stay quantized.</source>
        <translation>Ersetzt die Operatoren, die nur ONNX Runtime hat, durch Standardoperatoren. Quantisierte Gewichte bleiben quantisiert.</translation>
    </message>
    <message>
        <source>The last dimension of its input %1 is not known.</source>
        <translation>Die letzte Dimension seiner Eingabe %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this value of the attribute &apos;%1&apos;.</source>
        <translation>Graft kann ihn mit diesem Wert des Attributs &apos;%1&apos; nicht umwandeln.</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this input %1.</source>
        <translation>Graft kann ihn mit dieser Eingabe %1 nicht umwandeln.</translation>
    </message>
    <message>
        <source>Graft cannot compute its output %1.</source>
        <translation>Graft kann seine Ausgabe %1 nicht berechnen.</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. %2</source>
        <translation>Keine Eingabe hat eine Dimension &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The size of &apos;%1&apos; must be a whole number of 0 or more, not %2.</source>
        <translation>Die Größe von &apos;%1&apos; muss eine ganze Zahl ab 0 sein, nicht %2.</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>Still dynamic: %1.</source>
        <translation>Weiterhin dynamisch: %1.</translation>
    </message>
    <message>
        <source>The model does not run with these sizes. %1</source>
        <translation>Das Modell läuft mit diesen Größen nicht. %1</translation>
    </message>
    <message>
        <source>The model runs with these sizes.</source>
        <translation>Das Modell läuft mit diesen Größen.</translation>
    </message>
    <message>
        <source>Fix dimensions</source>
        <translation>Dimensionen festlegen</translation>
    </message>
    <message>
        <source>Gives named dimensions a fixed size in all inputs at once.</source>
        <translation>Gibt benannten Dimensionen in allen Eingaben zugleich eine feste Größe.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>A size for each name.</source>
        <translation>Eine Größe für jeden Namen.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no such branch.</source>
        <translation>Der %1-Knoten &apos;%2&apos; hat keinen solchen Zweig.</translation>
    </message>
    <message>
        <source>The branch has %1 outputs, and the If has %2.</source>
        <translation>Der Zweig hat %1 Ausgaben, das If aber %2.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>The branch to keep.</source>
        <translation>Der Zweig, der bleibt.</translation>
    </message>
    <message>
        <source>Keep one branch</source>
        <translation>Einen Zweig behalten</translation>
    </message>
    <message>
        <source>Replaces an If by one of its branches, and removes what only the other needed.</source>
        <translation>Ersetzt ein If durch einen seiner Zweige und entfernt, was nur der andere brauchte.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n ONNX Runtime operator(s) with standard ones first.</source>
        <translation>
            <numerusform>Zuerst wurde %n Operator von ONNX Runtime durch Standardoperatoren ersetzt.</numerusform>
            <numerusform>Zuerst wurden %n Operatoren von ONNX Runtime durch Standardoperatoren ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 features cannot be divided among %2 heads.</source>
        <translation>%1 Merkmale lassen sich nicht auf %2 Köpfe aufteilen.</translation>
    </message>
    <message>
        <source>ONNX has no %1 at opset %2. Only ONNX Runtime defines it.</source>
        <translation>ONNX hat in Opset %2 kein %1. Nur ONNX Runtime definiert es.</translation>
    </message>
    <message>
        <source>%1 of the domain &apos;%2&apos; is not a standard ONNX operator.</source>
        <translation>%1 der Domäne &apos;%2&apos; ist kein Standardoperator von ONNX.</translation>
    </message>
    <message>
        <source>Multi-head self-attention that also projects its input to queries, keys and values, with one combined weight matrix.</source>
        <translation>Multi-Head-Self-Attention, die ihre Eingabe mit einer gemeinsamen Gewichtsmatrix auch auf Queries, Keys und Values projiziert.</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, with the input and the weights as 8-bit integers.</source>
        <translation>Wie der Operator Attention von ONNX Runtime, mit Eingabe und Gewichten als 8-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>Multi-head attention on queries, keys and values that are already projected. It can extend a KV cache.</source>
        <translation>Multi-Head-Attention auf schon projizierten Queries, Keys und Values. Kann einen KV-Cache fortschreiben.</translation>
    </message>
    <message>
        <source>Causal attention in which several query heads share each key and value head. It extends a KV cache, and can apply rotary position embeddings first.</source>
        <translation>Kausale Attention, bei der sich mehrere Query-Köpfe je einen Key- und Value-Kopf teilen. Schreibt einen KV-Cache fort und kann zuvor Rotary-Embeddings anwenden.</translation>
    </message>
    <message>
        <source>Grouped-query attention on sequences without padding, whose KV cache is kept in blocks that a table assigns.</source>
        <translation>Grouped-Query-Attention auf Sequenzen ohne Padding, deren KV-Cache in Blöcken liegt, die eine Tabelle zuordnet.</translation>
    </message>
    <message>
        <source>Grouped-query attention that computes only the blocks of scores that a sparse layout lists.</source>
        <translation>Grouped-Query-Attention, die nur die Blöcke berechnet, die ein dünnes Layout aufführt.</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, on tokens from which the padding was removed.</source>
        <translation>Wie der Operator Attention von ONNX Runtime, auf Tokens ohne Padding.</translation>
    </message>
    <message>
        <source>MultiHeadAttention on tokens from which the padding was removed.</source>
        <translation>MultiHeadAttention auf Tokens ohne Padding.</translation>
    </message>
    <message>
        <source>MultiHeadAttention for one new token in each sequence, with support for beam search.</source>
        <translation>MultiHeadAttention für ein neues Token je Sequenz, mit Unterstützung für Beam-Search.</translation>
    </message>
    <message>
        <source>Self-attention within a sliding window. Tokens that are marked as global attend to all others.</source>
        <translation>Self-Attention in einem gleitenden Fenster. Als global markierte Tokens beachten alle anderen.</translation>
    </message>
    <message>
        <source>Attention without a softmax, which updates a state of fixed size for each token instead of keeping a KV cache.</source>
        <translation>Attention ohne Softmax, die statt eines KV-Caches je Token einen Zustand fester Größe aktualisiert.</translation>
    </message>
    <message>
        <source>Self-attention on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Self-Attention auf 8-Bit-Ganzzahlen, in einem Speicherlayout für CUDA.</translation>
    </message>
    <message>
        <source>Encodes positions by rotating pairs of features in each head. The cosines and sines come from two tables.</source>
        <translation>Kodiert Positionen, indem es in jedem Kopf Merkmalspaare dreht. Kosinus und Sinus stammen aus zwei Tabellen.</translation>
    </message>
    <message>
        <source>Applies rotary position embeddings to queries and keys, from angles and the rotated halves of both.</source>
        <translation>Wendet Rotary-Embeddings auf Queries und Keys an, aus Winkeln und den gedrehten Hälften beider.</translation>
    </message>
    <message>
        <source>Looks up an attention bias for each head by the distance between query and key, as T5 does.</source>
        <translation>Schlägt für jeden Kopf einen Attention-Bias nach dem Abstand von Query und Key nach, wie T5.</translation>
    </message>
    <message>
        <source>Scales a relative position bias by gates that are computed from the queries.</source>
        <translation>Skaliert einen relativen Positions-Bias mit Gates, die aus den Queries berechnet werden.</translation>
    </message>
    <message>
        <source>Packs the real tokens of a padded batch into one list, and records where they came from.</source>
        <translation>Packt die echten Tokens eines aufgefüllten Batches in eine Liste und merkt sich ihre Herkunft.</translation>
    </message>
    <message>
        <source>Puts packed tokens back into a padded batch.</source>
        <translation>Setzt gepackte Tokens in einen aufgefüllten Batch zurück.</translation>
    </message>
    <message>
        <source>Normalizes the axes from the given one on to mean 0 and variance 1, then scales and shifts. It is standard ONNX only from opset 17.</source>
        <translation>Normalisiert die Achsen ab der angegebenen auf Mittel 0 und Varianz 1, skaliert und verschiebt dann. Erst ab Opset 17 Standard-ONNX.</translation>
    </message>
    <message>
        <source>Divides by the root mean square over the axes from the given one on, then scales. Standard ONNX calls this RMSNormalization.</source>
        <translation>Teilt durch das quadratische Mittel über die Achsen ab der angegebenen und skaliert dann. Standard-ONNX nennt das RMSNormalization.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies layer normalization over the last axis.</source>
        <translation>Addiert ein Residuum und einen optionalen Bias zur Eingabe und wendet Layer-Normalisierung über die letzte Achse an.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies RMS normalization over the last axis.</source>
        <translation>Addiert ein Residuum und einen optionalen Bias zur Eingabe und wendet RMS-Normalisierung über die letzte Achse an.</translation>
    </message>
    <message>
        <source>Adds the word, position and segment embeddings of each token, then applies layer normalization.</source>
        <translation>Addiert Wort-, Positions- und Segment-Embedding jedes Tokens und wendet Layer-Normalisierung an.</translation>
    </message>
    <message>
        <source>Normalizes each group of channels, then scales and shifts. It can apply SiLU to the result.</source>
        <translation>Normalisiert jede Kanalgruppe, skaliert und verschiebt dann. Kann SiLU auf das Ergebnis anwenden.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies GroupNorm.</source>
        <translation>Addiert ein Residuum und einen optionalen Bias zur Eingabe und wendet GroupNorm an.</translation>
    </message>
    <message>
        <source>The exact GELU activation, computed with the error function.</source>
        <translation>Die exakte GELU-Aktivierung, mit der Fehlerfunktion berechnet.</translation>
    </message>
    <message>
        <source>Multiplies x by sigmoid(alpha · x). With alpha = 1 this is SiLU.</source>
        <translation>Multipliziert x mit sigmoid(alpha · x). Mit alpha = 1 ist das SiLU.</translation>
    </message>
    <message>
        <source>Adds a bias, then applies the exact GELU activation.</source>
        <translation>Addiert einen Bias und wendet die exakte GELU-Aktivierung an.</translation>
    </message>
    <message>
        <source>Adds an optional bias, then applies the tanh approximation of GELU.</source>
        <translation>Addiert einen optionalen Bias und wendet die tanh-Näherung von GELU an.</translation>
    </message>
    <message>
        <source>Adds a bias, splits the last axis in two, and multiplies the first half by the GELU of the second.</source>
        <translation>Addiert einen Bias, halbiert die letzte Achse und multipliziert die erste Hälfte mit dem GELU der zweiten.</translation>
    </message>
    <message>
        <source>Adds a bias and a residual to the input.</source>
        <translation>Addiert einen Bias und ein Residuum zur Eingabe.</translation>
    </message>
    <message>
        <source>Adds a bias, then applies a softmax over the axes from the given one on.</source>
        <translation>Addiert einen Bias und wendet Softmax über die Achsen ab der angegebenen an.</translation>
    </message>
    <message>
        <source>A matrix product with an optional bias, followed by the tanh approximation of GELU.</source>
        <translation>Ein Matrixprodukt mit optionalem Bias, gefolgt von der tanh-Näherung von GELU.</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Ein Gemm, gefolgt von einer Aktivierung.</translation>
    </message>
    <message>
        <source>A matrix product that can transpose its factors and scale its result.</source>
        <translation>Ein Matrixprodukt, das seine Faktoren transponieren und sein Ergebnis skalieren kann.</translation>
    </message>
    <message>
        <source>An older form of FusedMatMul.</source>
        <translation>Eine ältere Form von FusedMatMul.</translation>
    </message>
    <message>
        <source>A convolution followed by an activation. Z is added before the activation.</source>
        <translation>Eine Faltung, gefolgt von einer Aktivierung. Z wird vor der Aktivierung addiert.</translation>
    </message>
    <message>
        <source>A convolution with the channels on the last axis, in both the input and the kernels.</source>
        <translation>Eine Faltung mit den Kanälen auf der letzten Achse, in Eingabe und Kernen.</translation>
    </message>
    <message>
        <source>FusedConv with the channels on the last axis of the input.</source>
        <translation>FusedConv mit den Kanälen auf der letzten Achse der Eingabe.</translation>
    </message>
    <message>
        <source>Max pooling with the channels on the last axis.</source>
        <translation>Max-Pooling mit den Kanälen auf der letzten Achse.</translation>
    </message>
    <message>
        <source>A depthwise convolution that looks only at earlier positions, and carries the last ones to the next run as a state.</source>
        <translation>Eine kanalweise Faltung, die nur frühere Positionen sieht und die letzten als Zustand in den nächsten Lauf trägt.</translation>
    </message>
    <message>
        <source>A mixture of experts: each token passes through the k feed-forward networks that the router ranks highest, and their results are mixed.</source>
        <translation>Mixture of Experts: Jedes Token durchläuft die k vom Router am höchsten bewerteten Feedforward-Netze, deren Ergebnisse gemischt werden.</translation>
    </message>
    <message>
        <source>Splits each string into tokens by separators or by a regular expression.</source>
        <translation>Zerlegt jede Zeichenkette an Trennzeichen oder nach einem regulären Ausdruck in Tokens.</translation>
    </message>
    <message>
        <source>Samples the input at the positions that a grid gives. It is standard ONNX from opset 16.</source>
        <translation>Tastet die Eingabe an den Positionen eines Gitters ab. Ab Opset 16 Standard-ONNX.</translation>
    </message>
    <message>
        <source>Pads each axis at its start and end. Standard ONNX has an operator of the same name.</source>
        <translation>Füllt jede Achse an Anfang und Ende auf. Standard-ONNX hat einen Operator gleichen Namens.</translation>
    </message>
    <message>
        <source>Counts from start up to limit in steps of delta. It is standard ONNX from opset 11.</source>
        <translation>Zählt von start bis limit in Schritten von delta. Ab Opset 11 Standard-ONNX.</translation>
    </message>
    <message>
        <source>Keeps the upper or lower triangle of each matrix. It is standard ONNX from opset 14.</source>
        <translation>Behält das obere oder untere Dreieck jeder Matrix. Ab Opset 14 Standard-ONNX.</translation>
    </message>
    <message>
        <source>A convolution on channels that are stored in blocks, with an optional sum and activation.</source>
        <translation>Eine Faltung auf blockweise gespeicherten Kanälen, mit optionaler Summe und Aktivierung.</translation>
    </message>
    <message>
        <source>Max pooling on channels that are stored in blocks.</source>
        <translation>Max-Pooling auf blockweise gespeicherten Kanälen.</translation>
    </message>
    <message>
        <source>Average pooling on channels that are stored in blocks.</source>
        <translation>Average-Pooling auf blockweise gespeicherten Kanälen.</translation>
    </message>
    <message>
        <source>The maximum of each channel, for channels that are stored in blocks.</source>
        <translation>Das Maximum jedes Kanals, für blockweise gespeicherte Kanäle.</translation>
    </message>
    <message>
        <source>The mean of each channel, for channels that are stored in blocks.</source>
        <translation>Das Mittel jedes Kanals, für blockweise gespeicherte Kanäle.</translation>
    </message>
    <message>
        <source>Enlarges an image by whole factors, for channels that are stored in blocks.</source>
        <translation>Vergrößert ein Bild um ganze Faktoren, für blockweise gespeicherte Kanäle.</translation>
    </message>
    <message>
        <source>Stores the channels in blocks, whose size depends on the processor.</source>
        <translation>Speichert die Kanäle in Blöcken, deren Größe vom Prozessor abhängt.</translation>
    </message>
    <message>
        <source>Returns channels that are stored in blocks to the usual layout.</source>
        <translation>Bringt blockweise gespeicherte Kanäle ins übliche Layout zurück.</translation>
    </message>
    <message>
        <source>Multiplies by a K × N weight matrix that is packed with a few bits for each weight. Each block of weights has its own scale and zero point.</source>
        <translation>Multipliziert mit einer K × N-Gewichtsmatrix, die mit wenigen Bits je Gewicht gepackt ist. Jeder Block hat eigene Skala und eigenen Nullpunkt.</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix that is packed as 4-bit FP4 or NF4 codes, with one scale for each block.</source>
        <translation>Multipliziert mit einer als 4-Bit-FP4- oder NF4-Codes gepackten Gewichtsmatrix, mit einer Skala je Block.</translation>
    </message>
    <message>
        <source>Looks up rows in a table that is quantized in blocks, and returns them as real numbers.</source>
        <translation>Schlägt Zeilen in einer blockweise quantisierten Tabelle nach und gibt sie als reelle Zahlen aus.</translation>
    </message>
    <message>
        <source>Quantizes A during the run, multiplies it by the 8-bit matrix B, and returns real numbers.</source>
        <translation>Quantisiert A während des Laufs, multipliziert es mit der 8-Bit-Matrix B und gibt reelle Zahlen aus.</translation>
    </message>
    <message>
        <source>Multiplies two 8-bit matrices, and scales the result to real numbers.</source>
        <translation>Multipliziert zwei 8-Bit-Matrizen und skaliert das Ergebnis auf reelle Zahlen.</translation>
    </message>
    <message>
        <source>An LSTM with 8-bit weights, which quantizes its input and state during the run.</source>
        <translation>Ein LSTM mit 8-Bit-Gewichten, das Eingabe und Zustand während des Laufs quantisiert.</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantized.</source>
        <translation>Mixture of Experts mit quantisierten Gewichten.</translation>
    </message>
    <message>
        <source>EmbedLayerNormalization with 8-bit tables and weights.</source>
        <translation>EmbedLayerNormalization mit 8-Bit-Tabellen und -Gewichten.</translation>
    </message>
    <message>
        <source>Divides by a scale, rounds, and adds a zero point. It offers 4-bit and 16-bit integers at any opset.</source>
        <translation>Teilt durch eine Skala, rundet und addiert einen Nullpunkt. Bietet 4- und 16-Bit-Ganzzahlen in jedem Opset.</translation>
    </message>
    <message>
        <source>Subtracts a zero point and multiplies by a scale. It takes 4-bit and 16-bit integers at any opset.</source>
        <translation>Zieht einen Nullpunkt ab und multipliziert mit einer Skala. Nimmt 4- und 16-Bit-Ganzzahlen in jedem Opset.</translation>
    </message>
    <message>
        <source>A Gemm on 8-bit integers. The result is quantized if y_scale is given, and real otherwise.</source>
        <translation>Ein Gemm auf 8-Bit-Ganzzahlen. Das Ergebnis ist quantisiert, wenn y_scale gegeben ist, sonst reell.</translation>
    </message>
    <message>
        <source>A convolution on 8-bit integers, which can have the channels on the last axis.</source>
        <translation>Eine Faltung auf 8-Bit-Ganzzahlen, deren Kanäle auf der letzten Achse liegen können.</translation>
    </message>
    <message>
        <source>Adds two quantized tensors, and quantizes the result.</source>
        <translation>Addiert zwei quantisierte Tensoren und quantisiert das Ergebnis.</translation>
    </message>
    <message>
        <source>Multiplies two quantized tensors element by element, and quantizes the result.</source>
        <translation>Multipliziert zwei quantisierte Tensoren elementweise und quantisiert das Ergebnis.</translation>
    </message>
    <message>
        <source>Average pooling with a quantized input and result.</source>
        <translation>Average-Pooling mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>The mean of each channel, with a quantized input and result.</source>
        <translation>Das Mittel jedes Kanals, mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>LeakyRelu with a quantized input and result.</source>
        <translation>LeakyRelu mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>Sigmoid with a quantized input and result.</source>
        <translation>Sigmoid mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>Softmax with a quantized input and result.</source>
        <translation>Softmax mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>The mean over some axes, with a quantized input and result.</source>
        <translation>Das Mittel über einige Achsen, mit quantisierter Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>Joins quantized tensors along an axis. Each is followed by its scale and its zero point.</source>
        <translation>Verbindet quantisierte Tensoren entlang einer Achse. Jedem folgen seine Skala und sein Nullpunkt.</translation>
    </message>
    <message>
        <source>Chooses each element from one of two quantized tensors, and quantizes the result.</source>
        <translation>Wählt jedes Element aus einem von zwei quantisierten Tensoren und quantisiert das Ergebnis.</translation>
    </message>
    <message>
        <source>A matrix product on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Ein Matrixprodukt auf 8-Bit-Ganzzahlen, in einem Speicherlayout für CUDA.</translation>
    </message>
    <message>
        <source>GELU on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>GELU auf 8-Bit-Ganzzahlen, in einem Speicherlayout für CUDA.</translation>
    </message>
    <message>
        <source>Layer normalization on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Layer-Normalisierung auf 8-Bit-Ganzzahlen, in einem Speicherlayout für CUDA.</translation>
    </message>
    <message>
        <source>The input has %1 features, but the weights are made for %2.</source>
        <translation>Die Eingabe hat %1 Merkmale, die Gewichte sind aber für %2 gemacht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared as %2, but is inferred as %3.</source>
        <translation>&apos;%1&apos; ist als %2 deklariert, ergibt sich aber als %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared with a negative dimension. ONNX Runtime reads it as unknown, but other tools compute with it.</source>
        <translation>&apos;%1&apos; ist mit einer negativen Dimension deklariert. ONNX Runtime liest sie als unbekannt, andere Werkzeuge rechnen aber damit.</translation>
    </message>
    <message>
        <source>The model is newer than Graft&apos;s ONNX library, so this could not be checked: %1</source>
        <translation>Das Modell ist neuer als Grafts ONNX-Bibliothek, daher ließ sich dies nicht prüfen: %1</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as ONNX Runtime. %2</source>
        <translation>%1 lässt sich nicht als ONNX Runtime laden. %2</translation>
    </message>
    <message>
        <source>%1 is a library, but not ONNX Runtime.</source>
        <translation>%1 ist eine Bibliothek, aber nicht ONNX Runtime.</translation>
    </message>
    <message>
        <source>%1 is ONNX Runtime %2, and Graft needs 1.%3 or later.</source>
        <translation>%1 ist ONNX Runtime %2, und Graft braucht 1.%3 oder neuer.</translation>
    </message>
    <message>
        <source>Using your ONNX Runtime %1.</source>
        <translation>Ihre ONNX Runtime %1 wird verwendet.</translation>
    </message>
    <message>
        <source>The CPU provider takes no options.</source>
        <translation>Der CPU-Provider nimmt keine Optionen.</translation>
    </message>
    <message numerus="yes">
        <source>Not standard ONNX: %n warning(s)</source>
        <translation>
            <numerusform>Kein Standard-ONNX: %n Warnung</numerusform>
            <numerusform>Kein Standard-ONNX: %n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs in ONNX Runtime, but is not standard: %n warning(s)</source>
        <translation>
            <numerusform>Läuft in ONNX Runtime, ist aber kein Standard: %n Warnung</numerusform>
            <numerusform>Läuft in ONNX Runtime, ist aber kein Standard: %n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A provider&apos;s option is written as KEY=VALUE, not &apos;%1&apos;.</source>
        <translation>Eine Provider-Option wird als KEY=VALUE geschrieben, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 has no ONNX Runtime library. Choose a Python environment in which onnxruntime is installed, or the file libonnxruntime.so.</source>
        <translation>%1 hat keine ONNX-Runtime-Bibliothek. Wählen Sie eine Python-Umgebung, in der onnxruntime installiert ist, oder die Datei libonnxruntime.so.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>The multiply-adds leave out %1.</source>
        <translation>Die Multiply-Adds lassen %1 aus.</translation>
    </message>
    <message>
        <source>Unknown shapes keep %1 from being counted in full.</source>
        <translation>Wegen unbekannter Formen wird %1 nicht vollständig gezählt.</translation>
    </message>
    <message>
        <source>%1, defined by ONNX Runtime</source>
        <translation>%1, definiert von ONNX Runtime</translation>
    </message>
    <message>
        <source>At %1. Set other sizes in the Summary.</source>
        <translation>Bei %1. Andere Größen stellen Sie in der Zusammenfassung ein.</translation>
    </message>
    <message>
        <source>Provider options:</source>
        <translation>Provider-Optionen:</translation>
    </message>
    <message>
        <source>This branch leaves these outputs empty: %1.</source>
        <translation>Dieser Zweig lässt diese Ausgaben leer: %1.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 erfordert --%2.</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .wav.</source>
        <translation>%1 kann nicht geschrieben werden: Geben Sie die Endung .wav an.</translation>
    </message>
    <message>
        <source>No output of the model holds scores for classes or tokens.</source>
        <translation>Keine Ausgabe des Modells enthält Werte für Klassen oder Token.</translation>
    </message>
    <message>
        <source>No output of the model scores the next token of a text.</source>
        <translation>Keine Ausgabe des Modells bewertet das nächste Token eines Textes.</translation>
    </message>
    <message>
        <source>No output of the model is a waveform, so %1 is not written.</source>
        <translation>Keine Ausgabe des Modells ist eine Wellenform, daher wird %1 nicht geschrieben.</translation>
    </message>
    <message>
        <source>No output of the model is a picture, so %1 is not written.</source>
        <translation>Keine Ausgabe des Modells ist ein Bild, daher wird %1 nicht geschrieben.</translation>
    </message>
    <message>
        <source>Text %1 has reached the model&apos;s length.</source>
        <translation>Text %1 hat die Höchstlänge des Modells erreicht.</translation>
    </message>
    <message>
        <source>Each sample gets a file of its own, and %1 exists already.</source>
        <translation>Jedes Beispiel erhält eine eigene Datei, und %1 gibt es schon.</translation>
    </message>
    <message>
        <source>Name the data to evaluate on with --data.</source>
        <translation>Geben Sie die auszuwertenden Daten mit --data an.</translation>
    </message>
    <message>
        <source>True classes in rows, predicted ones in columns</source>
        <translation>Wahre Klassen in den Zeilen, vorhergesagte in den Spalten</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>Die schlechtesten Beispiele</translation>
    </message>
    <message>
        <source>Measures a model&apos;s accuracy or error on labeled data. It needs no loss.</source>
        <translation>Misst Genauigkeit oder Fehler eines Modells auf Daten mit Labels. Ein Verlust ist nicht nötig.</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder.</source>
        <translation>Eine Tabelle, ein Ordner mit einem Unterordner je Klasse, eine .npz oder ein Testdatenordner.</translation>
    </message>
    <message>
        <source>An array, table, image, sound or folder for one input. May be repeated.</source>
        <translation>Array, Tabelle, Bild, Ton oder Ordner für eine Eingabe. Wiederholbar.</translation>
    </message>
    <message>
        <source>A text to tokenize, as one sample. May be repeated.</source>
        <translation>Ein Text, der als ein Beispiel tokenisiert wird. Wiederholbar.</translation>
    </message>
    <message>
        <source>The second text of a pair, once for each --text.</source>
        <translation>Der zweite Text eines Paares, einmal je --text.</translation>
    </message>
    <message>
        <source>The tokenizer.json; by default the one beside the model, or in the folder above.</source>
        <translation>Die tokenizer.json; standardmäßig die neben dem Modell oder im Ordner darüber.</translation>
    </message>
    <message>
        <source>The names of the model&apos;s classes, one on each line.</source>
        <translation>Die Namen der Klassen des Modells, einer je Zeile.</translation>
    </message>
    <message>
        <source>The model&apos;s sample rate, if no file beside it says so.</source>
        <translation>Die Abtastrate des Modells, falls keine Datei daneben sie nennt.</translation>
    </message>
    <message>
        <source>How images are prepared; by default as the model&apos;s files say.</source>
        <translation>Wie Bilder aufbereitet werden; standardmäßig wie in den Dateien des Modells angegeben.</translation>
    </message>
    <message>
        <source>Give either --text or --data, not both.</source>
        <translation>Geben Sie entweder --text oder --data an, nicht beides.</translation>
    </message>
    <message>
        <source>An .npz for all outputs, a .png for a picture, or a .wav for a sound.</source>
        <translation>Eine .npz für alle Ausgaben, eine .png für ein Bild oder eine .wav für einen Ton.</translation>
    </message>
    <message>
        <source>The number of classes or next tokens to list for each sample; 5 by default.</source>
        <translation>Die Zahl der Klassen oder nächsten Token je Beispiel; standardmäßig 5.</translation>
    </message>
    <message>
        <source>Continues each text by up to so many tokens.</source>
        <translation>Setzt jeden Text um bis zu so viele Token fort.</translation>
    </message>
    <message>
        <source>Draws new tokens at random, the more so the higher it is; 0 by default.</source>
        <translation>Zieht neue Token zufällig, umso mehr, je höher der Wert ist; standardmäßig 0.</translation>
    </message>
    <message>
        <source>The file was not used</source>
        <translation>Die Datei wurde nicht verwendet</translation>
    </message>
    <message>
        <source>Each card&apos;s &amp;output</source>
        <translation>&amp;Ausgabe jeder Karte</translation>
    </message>
    <message>
        <source>Eva&amp;luate…</source>
        <translation>Aus&amp;werten…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>Nächstes Token</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>Segmentierung</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Black is %1, and white is %2.</source>
        <translation>Schwarz ist %1, Weiß ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) with a score of at least 0.25.</source>
        <translation>
            <numerusform>%n Rahmen mit einem Wert von mindestens 0,25.</numerusform>
            <numerusform>%n Rahmen mit einem Wert von mindestens 0,25.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s at %2 Hz.</source>
        <translation>%1 s bei %2 Hz.</translation>
    </message>
    <message>
        <source>The model takes %1 texts at a time, so it cannot continue a single one.</source>
        <translation>Das Modell nimmt %1 Texte auf einmal und kann daher keinen einzelnen fortsetzen.</translation>
    </message>
    <message>
        <source>The text cannot be continued, since the input &apos;%1&apos; does not follow from it.</source>
        <translation>Der Text lässt sich nicht fortsetzen, da die Eingabe &apos;%1&apos; nicht aus ihm folgt.</translation>
    </message>
    <message>
        <source>No input of the model takes a file such as %1.</source>
        <translation>Keine Eingabe des Modells nimmt eine Datei wie %1.</translation>
    </message>
    <message>
        <source>Only images and sounds can come from several files.</source>
        <translation>Nur Bilder und Töne können aus mehreren Dateien stammen.</translation>
    </message>
    <message>
        <source>The classes of %1 lie one level deeper. Choose a folder such as %2.</source>
        <translation>Die Klassen von %1 liegen eine Ebene tiefer. Wählen Sie einen Ordner wie %2.</translation>
    </message>
    <message>
        <source>The folder %1 has no images, sounds or texts, and no input_0.pb.</source>
        <translation>Der Ordner %1 enthält keine Bilder, Töne oder Texte und keine input_0.pb.</translation>
    </message>
    <message>
        <source>Left out of %1: %2.</source>
        <translation>In %1 ausgelassen: %2.</translation>
    </message>
    <message>
        <source>The class folder %1 has no samples.</source>
        <translation>Der Klassenordner %1 enthält keine Beispiele.</translation>
    </message>
    <message>
        <source>The data&apos;s classes are not the model&apos;s own, such as &apos;%1&apos;, so they are numbered in alphabetical order.</source>
        <translation>Die Klassen der Daten sind nicht die des Modells, etwa &apos;%1&apos;, und werden daher alphabetisch nummeriert.</translation>
    </message>
    <message>
        <source>%1 has %2 classes, and the model has %3. %4</source>
        <translation>%1 hat %2 Klassen, das Modell hat %3. %4</translation>
    </message>
    <message>
        <source>%1 names %2 classes, and &apos;%3&apos; has %4.</source>
        <translation>%1 nennt %2 Klassen, &apos;%3&apos; hat %4.</translation>
    </message>
    <message>
        <source>the model&apos;s metadata</source>
        <translation>den Metadaten des Modells</translation>
    </message>
    <message>
        <source>The sample rate is from %1.</source>
        <translation>Die Abtastrate stammt aus %1.</translation>
    </message>
    <message>
        <source>Nothing names the model&apos;s sample rate, so the usual one for speech is assumed.</source>
        <translation>Nichts nennt die Abtastrate des Modells, daher wird die für Sprache übliche angenommen.</translation>
    </message>
    <message>
        <source>The model takes %1 samples at a time, so the last one is repeated to fill its batch.</source>
        <translation>Das Modell nimmt %1 Beispiele auf einmal, daher wird das letzte wiederholt, um den Batch zu füllen.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like the last one.</source>
        <translation>
            <numerusform>Es gibt %n weiteren Hinweis wie den letzten.</numerusform>
            <numerusform>Es gibt %n weitere Hinweise wie den letzten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds sound, and no input of the model takes that.</source>
        <translation>%1 enthält Ton, und keine Eingabe des Modells nimmt Ton.</translation>
    </message>
    <message>
        <source>%1 holds images, and no input of the model takes those.</source>
        <translation>%1 enthält Bilder, und keine Eingabe des Modells nimmt Bilder.</translation>
    </message>
    <message>
        <source>The model has no free input for token ids, so it cannot take a text.</source>
        <translation>Das Modell hat keine freie Eingabe für Token-IDs und kann daher keinen Text nehmen.</translation>
    </message>
    <message>
        <source>There are %1 texts and %2 second texts.</source>
        <translation>Es gibt %1 Texte und %2 zweite Texte.</translation>
    </message>
    <message>
        <source>typed text</source>
        <translation>eingegebenem Text</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>Text %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>bilinear</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>bikubisch</translation>
    </message>
    <message>
        <source>Images are scaled to fit %1 (%2), and padded with gray.</source>
        <translation>Bilder werden in %1 eingepasst (%2) und mit Grau aufgefüllt.</translation>
    </message>
    <message>
        <source>Images are scaled until their short side is %1 (%2), and cropped to the middle %3.</source>
        <translation>Bilder werden skaliert, bis ihre kurze Seite %1 misst (%2), und auf die mittleren %3 beschnitten.</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2), and cropped to the middle %3.</source>
        <translation>Bilder werden auf %1 skaliert (%2) und auf die mittleren %3 beschnitten.</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2).</source>
        <translation>Bilder werden auf %1 skaliert (%2).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 in %3, with pixels times %4.</source>
        <translation>&apos;%1&apos; erhält %2 in %3, die Pixel mal %4.</translation>
    </message>
    <message>
        <source>The mean %1 is subtracted.</source>
        <translation>Der Mittelwert %1 wird abgezogen.</translation>
    </message>
    <message>
        <source>The result is divided by %1.</source>
        <translation>Das Ergebnis wird durch %1 geteilt.</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>A sample is one text or a pair, and %1 columns are chosen.</source>
        <translation>Ein Beispiel ist ein Text oder ein Paar, gewählt sind aber %1 Spalten.</translation>
    </message>
    <message>
        <source>Cannot use %1. Its files may be those in %2 or in %3. Give that folder to the input.</source>
        <translation>%1 ist nicht verwendbar. Die Dateien können die in %2 oder die in %3 sein. Geben Sie der Eingabe diesen Ordner.</translation>
    </message>
    <message>
        <source>%1: There is no file &apos;%2&apos;.</source>
        <translation>%1: Die Datei &apos;%2&apos; gibt es nicht.</translation>
    </message>
    <message>
        <source>This follows %1.</source>
        <translation>Das folgt %1.</translation>
    </message>
    <message>
        <source>The resampling filter %1 of preprocessor_config.json is not supported. Choose a preset.</source>
        <translation>Der Skalierungsfilter %1 aus preprocessor_config.json wird nicht unterstützt. Wählen Sie eine Vorgabe.</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. If the results look wrong, choose a preset.</source>
        <translation>Nichts sagt, wie dieses Modell seine Bilder erwartet. Wenn die Ergebnisse falsch wirken, wählen Sie eine Vorgabe.</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. It has 1000 classes, so ImageNet&apos;s preset is used.</source>
        <translation>Nichts sagt, wie dieses Modell seine Bilder erwartet. Es hat 1000 Klassen, daher gilt die Vorgabe für ImageNet.</translation>
    </message>
    <message>
        <source>This is the preset &apos;%1&apos;.</source>
        <translation>Das ist die Vorgabe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>Von −1 bis 1</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>Von 0 bis 1</translation>
    </message>
    <message>
        <source>From 0 to 255</source>
        <translation>Von 0 bis 255</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Sound is mixed to one channel, and resampled to %1 Hz.</source>
        <translation>Der Ton wird auf einen Kanal gemischt und auf %1 Hz umgerechnet.</translation>
    </message>
    <message>
        <source>It is scaled to a mean of 0 and a variance of 1.</source>
        <translation>Er wird auf Mittelwert 0 und Varianz 1 skaliert.</translation>
    </message>
    <message>
        <source>It is padded to %1 s, and becomes a log-mel spectrogram of %2 bands.</source>
        <translation>Er wird auf %1 s aufgefüllt und zu einem Log-Mel-Spektrogramm mit %2 Bändern.</translation>
    </message>
    <message>
        <source>It takes %1, which is no waveform, and no preprocessor_config.json beside the model says how to compute that.</source>
        <translation>Sie nimmt %1, also keine Wellenform, und keine preprocessor_config.json neben dem Modell sagt, wie das berechnet wird.</translation>
    </message>
    <message>
        <source>The feature extractor &apos;%1&apos; of preprocessor_config.json is not supported.</source>
        <translation>Der Merkmalsextraktor &apos;%1&apos; aus preprocessor_config.json wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>It takes %1, which does not fit the spectrogram that preprocessor_config.json describes.</source>
        <translation>Sie nimmt %1, was nicht zum Spektrogramm aus preprocessor_config.json passt.</translation>
    </message>
    <message>
        <source>%1 is cut from %2 s to %3 s.</source>
        <translation>%1 wird von %2 s auf %3 s gekürzt.</translation>
    </message>
    <message>
        <source>Texts are tokenized by %1.</source>
        <translation>Texte werden mit %1 tokenisiert.</translation>
    </message>
    <message>
        <source>It has %1 tokens and the model only %2, so it may belong to another model.</source>
        <translation>Er hat %1 Token, das Modell nur %2; er gehört also vielleicht zu einem anderen Modell.</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>Der Text hat keine Token.</translation>
    </message>
    <message>
        <source>%1 gives the id %2 for &apos;%3&apos;, and the model&apos;s vocabulary has only %4 tokens.</source>
        <translation>%1 liefert die ID %2 für &apos;%3&apos;, und das Vokabular des Modells hat nur %4 Token.</translation>
    </message>
    <message>
        <source>%1 is cut from %2 to %3 tokens.</source>
        <translation>%1 wird von %2 auf %3 Token gekürzt.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object, in curly braces.</source>
        <translation>%1 muss ein JSON-Objekt in geschweiften Klammern enthalten.</translation>
    </message>
    <message>
        <source>Cannot read the sound %1: %2</source>
        <translation>Der Ton %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz.</source>
        <translation>Von %1 Hz kann nicht auf %2 Hz umgerechnet werden.</translation>
    </message>
    <message>
        <source>Cannot write the sound: %1</source>
        <translation>Der Ton kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Its %1 &apos;%2&apos; is not supported.</source>
        <translation>%1 &apos;%2&apos; wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Merge %1 has a token that is not in the vocabulary.</source>
        <translation>Zusammenführung %1 enthält ein Token, das nicht im Vokabular steht.</translation>
    </message>
    <message>
        <source>Its precompiled_charsmap is cut short.</source>
        <translation>Die precompiled_charsmap ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is not supported: %2.</source>
        <translation>Das Muster &apos;%1&apos; wird nicht unterstützt: %2.</translation>
    </message>
    <message>
        <source>Its post_processor has no ids for &apos;%1&apos;.</source>
        <translation>Der post_processor hat keine IDs für &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The tokenizer takes no pairs of texts.</source>
        <translation>Der Tokenizer nimmt keine Textpaare.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is not a whole number from 0 on.</source>
        <translation>Die ID &apos;%1&apos; ist keine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>It has no vocabulary.</source>
        <translation>Es gibt kein Vokabular.</translation>
    </message>
    <message>
        <source>The tokenizer has no token for &apos;%1&apos;.</source>
        <translation>Der Tokenizer hat kein Token für &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Is %1, predicted %2.</source>
        <translation>Ist %1, vorhergesagt %2.</translation>
    </message>
    <message>
        <source>Is %1, and found to be %2 at %3 %.</source>
        <translation>Ist %1, und mit %3 % als %2 erkannt.</translation>
    </message>
    <message>
        <source>Is %1, but taken for %2 at %3 %.</source>
        <translation>Ist %1, aber mit %3 % für %2 gehalten.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1 % on %n sample(s).</source>
        <translation>
            <numerusform>Genauigkeit %1 % bei %n Beispiel.</numerusform>
            <numerusform>Genauigkeit %1 % bei %n Beispielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean absolute error %1 and root mean square error %2 on %n sample(s).</source>
        <translation>
            <numerusform>Mittlerer absoluter Fehler %1 und RMSE %2 bei %n Beispiel.</numerusform>
            <numerusform>Mittlerer absoluter Fehler %1 und RMSE %2 bei %n Beispielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>Verlust %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no row for each sample.</source>
        <translation>&apos;%1&apos; hat nicht für jedes Beispiel eine Zeile.</translation>
    </message>
    <message>
        <source>The model gives NaN for sample %1.</source>
        <translation>Das Modell liefert NaN für Beispiel %1.</translation>
    </message>
    <message>
        <source>The model gives %1 numbers for each sample, and the data has %2.</source>
        <translation>Das Modell liefert %1 Zahlen je Beispiel, die Daten haben %2.</translation>
    </message>
    <message>
        <source>Every label of the data is one that is left out.</source>
        <translation>Jedes Label der Daten gehört zu den ausgelassenen.</translation>
    </message>
    <message>
        <source>The batches give results of different shapes, which cannot be joined.</source>
        <translation>Die Batches liefern Ergebnisse verschiedener Form, die sich nicht verbinden lassen.</translation>
    </message>
    <message>
        <source>In batch %1 of the data: %2</source>
        <translation>In Batch %1 der Daten: %2</translation>
    </message>
    <message>
        <source>The data ran as %1 batches, whose outputs are joined.</source>
        <translation>Die Daten liefen in %1 Batches, deren Ausgaben verbunden sind.</translation>
    </message>
    <message>
        <source>Shorter outputs are filled up with zeros.</source>
        <translation>Kürzere Ausgaben sind mit Nullen aufgefüllt.</translation>
    </message>
    <message>
        <source>%1 of your %2 samples</source>
        <translation>%1 Ihrer %2 Beispiele</translation>
    </message>
    <message>
        <source>%1 of your %2 samples and on generated inputs</source>
        <translation>%1 Ihrer %2 Beispiele und erzeugten Eingaben</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s): %1</source>
        <translation>
            <numerusform>%n Token: %1</numerusform>
            <numerusform>%n Token: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Das Bild speichern</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>Das Bild wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Distill from a teac&amp;her…</source>
        <translation>Von einem Le&amp;hrer destillieren…</translation>
    </message>
    <message>
        <source>Edit the loss</source>
        <translation>Verlust bearbeiten</translation>
    </message>
    <message>
        <source>Switch to inference mode</source>
        <translation>In den Inferenzmodus wechseln</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a score against a teacher model</comment>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Next-token loss</source>
        <translation>Next-Token-Verlust</translation>
    </message>
    <message>
        <source>L1 of %1</source>
        <translation>L1 von %1</translation>
    </message>
    <message>
        <source>L2 of %1</source>
        <translation>L2 von %1</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal Loss</translation>
    </message>
    <message>
        <source>For rare classes: easy samples count less.</source>
        <translation>Für seltene Klassen: Leichte Beispiele zählen weniger.</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice-Verlust</translation>
    </message>
    <message>
        <source>For segmentation: the overlap with a mask.</source>
        <translation>Für Segmentierung: die Überlappung mit einer Maske.</translation>
    </message>
    <message>
        <source>Cosine loss</source>
        <translation>Kosinusverlust</translation>
    </message>
    <message>
        <source>For embeddings: only the direction counts.</source>
        <translation>Für Einbettungen: Nur die Richtung zählt.</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL-Divergenz</translation>
    </message>
    <message>
        <source>For distillation: the label holds logits too.</source>
        <translation>Für Destillation: Auch das Label enthält Logits.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Each sample&apos;s loss, from y, label and any value of the model.</source>
        <translation>Der Verlust jedes Beispiels, aus y, label und beliebigen Werten des Modells.</translation>
    </message>
    <message>
        <source>The value itself</source>
        <translation>Der Wert selbst</translation>
    </message>
    <message>
        <source>For a loss that the graph already computes.</source>
        <translation>Für einen Verlust, den der Graph schon berechnet.</translation>
    </message>
    <message>
        <source>The model was exported in training mode, so its answers depend on chance or on the rest of the batch.</source>
        <translation>Das Modell wurde im Trainingsmodus exportiert. Seine Antworten hängen daher vom Zufall oder vom Rest des Batches ab.</translation>
    </message>
    <message>
        <source>This parenthesis was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing.</source>
        <translation>Ein Operator wie + oder * fehlt.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write (a &lt; b) * (b &lt; c).</source>
        <translation>Vergleiche lassen sich nicht verketten. Schreiben Sie (a &lt; b) * (b &lt; c).</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 levels deep.</source>
        <translation>Eine Formel darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A name with a slash needs quotes, as in &apos;/fc/Gemm_output_0&apos;.</source>
        <translation>Ein Name mit Schrägstrich braucht Anführungszeichen, wie in &apos;/fc/Gemm_output_0&apos;.</translation>
    </message>
    <message>
        <source>A number, a name or a parenthesis is missing.</source>
        <translation>Eine Zahl, ein Name oder eine Klammer fehlt.</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>Die Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>The quote is not closed.</source>
        <translation>Das Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>Eine Formel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>In the formula, at character %1: %2</source>
        <translation>In der Formel, bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;, which draws random numbers.</source>
        <translation>Er enthält den %1-Knoten „%2“, der Zufallszahlen zieht.</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;. %3</source>
        <translation>Er enthält den %1-Knoten „%2“. %3</translation>
    </message>
    <message>
        <source>It reads the sequence &apos;%1&apos; while it fills it. A gradient passes only a loop that appends.</source>
        <translation>Er liest die Sequenz „%1“, während er sie füllt. Ein Gradient passiert nur eine Schleife, die anhängt.</translation>
    </message>
    <message>
        <source>The model computes with integers here. The pass dequantize turns that into floats.</source>
        <translation>Das Modell rechnet hier mit ganzen Zahlen. Der Pass dequantize macht daraus Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Decision trees are piecewise constant, so they have no gradient.</source>
        <translation>Entscheidungsbäume sind stückweise konstant und haben daher keinen Gradienten.</translation>
    </message>
    <message>
        <source>It picks an index, which has no gradient. Put the loss on the scores before it.</source>
        <translation>Er wählt einen Index, der keinen Gradienten hat. Setzen Sie den Verlust auf die Werte davor.</translation>
    </message>
    <message>
        <source>It gives integers or truth values, which have no gradient.</source>
        <translation>Er liefert ganze Zahlen oder Wahrheitswerte, die keinen Gradienten haben.</translation>
    </message>
    <message>
        <source>No gradient reaches this weight.</source>
        <translation>Kein Gradient erreicht dieses Gewicht.</translation>
    </message>
    <message>
        <source>It has the batch on its first axis, which ONNX Runtime does not run.</source>
        <translation>Er hat den Batch auf der ersten Achse, was ONNX Runtime nicht ausführt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a loss already.</source>
        <translation>„%1“ ist schon ein Verlust.</translation>
    </message>
    <message>
        <source>A term has one of l1, l2 and a formula. Add another penalty for a second one.</source>
        <translation>Ein Term hat entweder l1, l2 oder eine Formel. Fügen Sie für ein zweites einen weiteren Strafterm hinzu.</translation>
    </message>
    <message>
        <source>The term cannot use &apos;%1&apos;, which is computed from the term itself.</source>
        <translation>Der Term kann „%1“ nicht verwenden, da es aus dem Term selbst berechnet wird.</translation>
    </message>
    <message>
        <source>The term was built anew, without the edits of its nodes.</source>
        <translation>Der Term wurde neu aufgebaut, ohne die Änderungen an seinen Knoten.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;. %2</source>
        <translation>Es gibt keine Funktion „%1“. %2</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n argument(s).</source>
        <translation>
            <numerusform>„%1“ nimmt %n Argument.</numerusform>
            <numerusform>„%1“ nimmt %n Argumente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n argument(s).</source>
        <translation>
            <numerusform>„%1“ nimmt höchstens %n Argument.</numerusform>
            <numerusform>„%1“ nimmt höchstens %n Argumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not fit together.</source>
        <translation>Die Formen %1 und %2 passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>Die Form %1 hat keine Achse %2.</translation>
    </message>
    <message>
        <source>This would mix the samples, and a formula gives one number for each sample.</source>
        <translation>Das würde die Beispiele vermischen, und eine Formel liefert eine Zahl je Beispiel.</translation>
    </message>
    <message>
        <source>An axis must be a whole number.</source>
        <translation>Eine Achse muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The class must be label, or a value of the model that holds integers.</source>
        <translation>Die Klasse muss label sein oder ein Wert des Modells mit ganzen Zahlen.</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; is not known.</source>
        <translation>Die Form von „%1“ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a formula needs numbers.</source>
        <translation>„%1“ hat den Typ %2, und eine Formel braucht Zahlen.</translation>
    </message>
    <message>
        <source>%1 must be above zero.</source>
        <translation>%1 muss größer als null sein.</translation>
    </message>
    <message>
        <source>label_smoothing is %1, but must lie between 0 and 1.</source>
        <translation>label_smoothing ist %1, muss aber zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 classes, and class_weights has %3 numbers.</source>
        <translation>„%1“ hat %2 Klassen, und class_weights hat %3 Zahlen.</translation>
    </message>
    <message>
        <source>pos_weight has %1 numbers, and needs one, or one for each entry of the last axis of %2.</source>
        <translation>pos_weight hat %1 Zahlen und braucht eine, oder eine je Eintrag der letzten Achse von %2.</translation>
    </message>
    <message>
        <source>This loss uses no label, so it cannot take one from &apos;%1&apos;.</source>
        <translation>Dieser Verlust verwendet kein Label und kann daher keines aus „%1“ nehmen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be its own label.</source>
        <translation>„%1“ kann nicht sein eigenes Label sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this loss needs a label like %3.</source>
        <translation>„%1“ ist %2, und dieser Verlust braucht ein Label wie %3.</translation>
    </message>
    <message>
        <source>A shift needs labels with an axis of positions after that of the samples, and &apos;%1&apos; is %2.</source>
        <translation>Eine Verschiebung braucht Labels mit einer Positionsachse nach der Achse der Beispiele, und „%1“ ist %2.</translation>
    </message>
    <message>
        <source>Probability of the true class</source>
        <translation>Wahrscheinlichkeit der wahren Klasse</translation>
    </message>
    <message>
        <source>Probability, where the label has 0.8</source>
        <translation>Wahrscheinlichkeit, wenn das Label 0,8 hat</translation>
    </message>
    <message>
        <source>Angle to the label, in degrees</source>
        <translation>Winkel zum Label, in Grad</translation>
    </message>
    <message>
        <source>y, where the label is 1</source>
        <translation>y, wenn das Label 1 ist</translation>
    </message>
    <message>
        <source>It does not use w, which stands for &apos;%1&apos;.</source>
        <translation>Sie verwendet w nicht, das für „%1“ steht.</translation>
    </message>
    <message>
        <source>It uses no value of the model.</source>
        <translation>Sie verwendet keinen Wert des Modells.</translation>
    </message>
    <message>
        <source>The loss has been edited so that &apos;%1&apos; is no longer simply added to it.</source>
        <translation>Der Verlust wurde so geändert, dass „%1“ nicht mehr einfach addiert wird.</translation>
    </message>
    <message>
        <source>The result has the shape %1, and a loss needs a number for each sample. For a formula of weights alone, add a penalty.</source>
        <translation>Das Ergebnis hat die Form %1, und ein Verlust braucht eine Zahl je Beispiel. Für eine Formel nur aus Gewichten fügen Sie einen Strafterm hinzu.</translation>
    </message>
    <message>
        <source>It is a single number already.</source>
        <translation>Es ist schon eine einzelne Zahl.</translation>
    </message>
    <message>
        <source>Its classes have names.</source>
        <translation>Ihre Klassen haben Namen.</translation>
    </message>
    <message>
        <source>A Sigmoid follows it.</source>
        <translation>Darauf folgt ein Sigmoid.</translation>
    </message>
    <message>
        <source>The model picks a class from it.</source>
        <translation>Das Modell wählt daraus eine Klasse.</translation>
    </message>
    <message>
        <source>It is a normalized vector.</source>
        <translation>Es ist ein normalisierter Vektor.</translation>
    </message>
    <message>
        <source>It has a score for each token of the vocabulary.</source>
        <translation>Sie hat einen Wert je Token des Vokabulars.</translation>
    </message>
    <message>
        <source>It has a score for each class.</source>
        <translation>Sie hat einen Wert je Klasse.</translation>
    </message>
    <message>
        <source>It comes from a Sigmoid.</source>
        <translation>Sie kommt aus einem Sigmoid.</translation>
    </message>
    <message>
        <source>It holds probabilities.</source>
        <translation>Sie enthält Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>It has one score for each pixel.</source>
        <translation>Sie hat einen Wert je Pixel.</translation>
    </message>
    <message>
        <source>It has a score for each class and pixel.</source>
        <translation>Sie hat einen Wert je Klasse und Pixel.</translation>
    </message>
    <message>
        <source>The model learns the teacher&apos;s probabilities.</source>
        <translation>Das Modell lernt die Wahrscheinlichkeiten des Lehrers.</translation>
    </message>
    <message>
        <source>This loss needs an axis, and &apos;%1&apos; is a scalar.</source>
        <translation>Dieser Verlust braucht eine Achse, und „%1“ ist ein Skalar.</translation>
    </message>
    <message>
        <source>From opset 14 on, it does not give the statistics of the batch.</source>
        <translation>Ab Opset 14 liefert er die Statistik des Batches nicht.</translation>
    </message>
    <message>
        <source>a number, or a list of numbers</source>
        <translation>eine Zahl oder eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>Rebuilt the gradients for the changed loss.</source>
        <translation>Die Gradienten wurden für den geänderten Verlust neu aufgebaut.</translation>
    </message>
    <message>
        <source>Adds penalties to a loss that is already there.</source>
        <translation>Fügt einem vorhandenen Verlust Strafterme hinzu.</translation>
    </message>
    <message>
        <source>A penalty as a formula of any values of the model.</source>
        <translation>Ein Strafterm als Formel aus beliebigen Werten des Modells.</translation>
    </message>
    <message>
        <source>A factor for the formula.</source>
        <translation>Ein Faktor für die Formel.</translation>
    </message>
    <message>
        <source>%1 To do without the gradients of %2, freeze them, or leave them out of &apos;wrt&apos;.</source>
        <translation>%1 Um auf die Gradienten von %2 zu verzichten, frieren Sie sie ein oder lassen Sie sie in „wrt“ weg.</translation>
    </message>
    <message>
        <source>No gradient reaches %1, because of the %2 node &apos;%3&apos;. %4</source>
        <translation>Kein Gradient erreicht %1, wegen des %2-Knotens „%3“. %4</translation>
    </message>
    <message>
        <source>The option &apos;term&apos; must name exactly one term of &apos;%1&apos;. They are %2.</source>
        <translation>Die Option „term“ muss genau einen Term von „%1“ nennen. Diese sind %2.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; does not apply to the term &apos;%2&apos;.</source>
        <translation>Die Option „%1“ gilt nicht für den Term „%2“.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>%1 mit %2 gewichten</translation>
    </message>
    <message>
        <source>The term&apos;s number, counted from 0, or the name of its loss function or tensor.</source>
        <translation>Die Nummer des Terms, ab 0 gezählt, oder der Name seiner Verlustfunktion oder seines Tensors.</translation>
    </message>
    <message>
        <source>The loss that has the term.</source>
        <translation>Der Verlust, der den Term enthält.</translation>
    </message>
    <message>
        <source>Removes the term.</source>
        <translation>Entfernt den Term.</translation>
    </message>
    <message>
        <source>For a penalty: makes it L1, with this coefficient.</source>
        <translation>Für einen Strafterm: macht ihn zu L1 mit diesem Koeffizienten.</translation>
    </message>
    <message>
        <source>For a penalty: makes it L2, with this coefficient.</source>
        <translation>Für einen Strafterm: macht ihn zu L2 mit diesem Koeffizienten.</translation>
    </message>
    <message>
        <source>The term&apos;s factor.</source>
        <translation>Der Faktor des Terms.</translation>
    </message>
    <message>
        <source>Edit a loss</source>
        <translation>Einen Verlust bearbeiten</translation>
    </message>
    <message>
        <source>Changes or removes one term of a loss.</source>
        <translation>Ändert oder entfernt einen Term eines Verlusts.</translation>
    </message>
    <message>
        <source>No node runs in training mode.</source>
        <translation>Kein Knoten läuft im Trainingsmodus.</translation>
    </message>
    <message numerus="yes">
        <source>Switched %n node(s) to inference mode.</source>
        <translation>
            <numerusform>%n Knoten in den Inferenzmodus versetzt.</numerusform>
            <numerusform>%n Knoten in den Inferenzmodus versetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes Dropout, and makes BatchNormalization use its running statistics.</source>
        <translation>Entfernt Dropout und lässt BatchNormalization die laufende Statistik verwenden.</translation>
    </message>
    <message>
        <source>For focal: the larger it is, the less easy samples count.</source>
        <translation>Für focal: Je größer, desto weniger zählen leichte Beispiele.</translation>
    </message>
    <message>
        <source>For kl: both logits are divided by it.</source>
        <translation>Für kl: Beide Logits werden dadurch geteilt.</translation>
    </message>
    <message>
        <source>For cross_entropy: the share of the label that is spread over all classes.</source>
        <translation>Für cross_entropy: der Anteil des Labels, der auf alle Klassen verteilt wird.</translation>
    </message>
    <message>
        <source>The class number that marks a label to leave out.</source>
        <translation>Die Klassennummer, die ein auszulassendes Label kennzeichnet.</translation>
    </message>
    <message>
        <source>One weight for each class.</source>
        <translation>Ein Gewicht je Klasse.</translation>
    </message>
    <message>
        <source>For bce_logits: the weight of a yes, or one for each column.</source>
        <translation>Für bce_logits: das Gewicht eines Ja, oder eines je Spalte.</translation>
    </message>
    <message>
        <source>Scores each position against the label of the next one.</source>
        <translation>Bewertet jede Position gegen das Label der nächsten.</translation>
    </message>
    <message>
        <source>The axis of the classes. By default the last, unless a Softmax or a convolution has them elsewhere.</source>
        <translation>Die Achse der Klassen. Standardmäßig die letzte, außer ein Softmax oder eine Faltung hat sie anderswo.</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; does not use the option &apos;%2&apos;, which belongs to %3.</source>
        <translation>Der Verlust „%1“ verwendet die Option „%2“ nicht, die zu %3 gehört.</translation>
    </message>
    <message>
        <source>Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β}, or {name: &quot;a formula of w&quot;}.</source>
        <translation>Addiert α Σ|w| + β Σw² für jeden genannten Initializer, jede Eingabe oder jeden Wert: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β} oder {name: &quot;eine Formel von w&quot;}.</translation>
    </message>
    <message>
        <source>A value of the model that serves as the label, instead of a new input.</source>
        <translation>Ein Wert des Modells, der statt einer neuen Eingabe als Label dient.</translation>
    </message>
    <message>
        <source>A model that runs frozen on the same inputs, and whose output is the label.</source>
        <translation>Ein Modell, das eingefroren auf denselben Eingaben läuft und dessen Ausgabe das Label ist.</translation>
    </message>
    <message>
        <source>The teacher&apos;s output, if several fit.</source>
        <translation>Die Ausgabe des Lehrers, falls mehrere passen.</translation>
    </message>
    <message>
        <source>The label comes from label_from or from a teacher, and not from both.</source>
        <translation>Das Label kommt aus label_from oder von einem Lehrer, nicht aus beidem.</translation>
    </message>
    <message>
        <source>The teacher needs the input &apos;%1&apos;, of type %2, and this model has none for it.</source>
        <translation>Der Lehrer braucht die Eingabe „%1“ vom Typ %2, und dieses Modell hat keine dafür.</translation>
    </message>
    <message>
        <source>The teacher&apos;s input &apos;%1&apos; takes %2, and this model&apos;s &apos;%3&apos; is %4.</source>
        <translation>Die Eingabe „%1“ des Lehrers nimmt %2, und „%3“ dieses Modells ist %4.</translation>
    </message>
    <message numerus="yes">
        <source>Loss %1 on %n sample(s).</source>
        <translation>
            <numerusform>Verlust %1 auf %n Beispiel.</numerusform>
            <numerusform>Verlust %1 auf %n Beispielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no attention mask, so texts cannot be padded, and the batch size is 1.</source>
        <translation>Das Modell hat keine Attention-Maske. Texte lassen sich daher nicht auffüllen, und die Batchgröße ist 1.</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise.</source>
        <translation>Gleich auf %1, im Rahmen des eigenen Rundungsrauschens des Modells.</translation>
    </message>
    <message>
        <source>Choose the teacher</source>
        <translation>Lehrermodell wählen</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX-Modelle (%1)</translation>
    </message>
    <message>
        <source>On the present input, with random labels: %1</source>
        <translation>Für die aktuelle Eingabe, mit zufälligen Labels: %1</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>Für die aktuelle Eingabe: %1</translation>
    </message>
    <message>
        <source>class_weights and ignore_index need a formula with pick(…, label).</source>
        <translation>class_weights und ignore_index brauchen eine Formel mit pick(…, label).</translation>
    </message>
    <message>
        <source>The result has the shape %1, and needs a number for each of the labels, %2. The reduction takes their mean.</source>
        <translation>Das Ergebnis hat die Form %1 und braucht eine Zahl für jedes der Labels, %2. Die Reduktion bildet ihren Mittelwert.</translation>
    </message>
    <message>
        <source>The checkpoint was not written. %1</source>
        <translation>Der Checkpoint wurde nicht geschrieben. %1</translation>
    </message>
    <message>
        <source>Keeps a file up to date from which the training can be resumed.</source>
        <translation>Hält eine Datei aktuell, aus der das Training fortgesetzt werden kann.</translation>
    </message>
    <message>
        <source>The number of passes through the data. By default, it stops when the loss no longer falls.</source>
        <translation>Die Zahl der Durchläufe durch die Daten. Standardmäßig endet es, wenn der Verlust nicht mehr fällt.</translation>
    </message>
    <message>
        <source>The optimizer. By default a short trial chooses it, or sgd if the learning rate is given.</source>
        <translation>Der Optimierer. Standardmäßig wählt ihn ein kurzer Versuch, oder sgd, wenn die Lernrate angegeben ist.</translation>
    </message>
    <message>
        <source>The learning rate. By default a short trial chooses it.</source>
        <translation>Die Lernrate. Standardmäßig wählt sie ein kurzer Versuch.</translation>
    </message>
    <message>
        <source>A new head&apos;s learning rate as a multiple of that of the other weights.</source>
        <translation>Die Lernrate eines neuen Kopfes als Vielfaches der Rate der anderen Gewichte.</translation>
    </message>
    <message>
        <source>How the learning rate falls. By default one that is given stays constant.</source>
        <translation>Wie die Lernrate fällt. Eine angegebene bleibt standardmäßig konstant.</translation>
    </message>
    <message>
        <source>The number of steps in which the learning rate rises from 0.</source>
        <translation>Die Zahl der Schritte, in denen die Lernrate von 0 ansteigt.</translation>
    </message>
    <message>
        <source>Shrinks the weights in each step, as in PyTorch; 0.01 for adamw, and otherwise 0.</source>
        <translation>Verkleinert die Gewichte in jedem Schritt wie in PyTorch; 0.01 für adamw, sonst 0.</translation>
    </message>
    <message>
        <source>The largest norm of all gradients together.</source>
        <translation>Die größte Norm aller Gradienten zusammen.</translation>
    </message>
    <message>
        <source>Other data to validate on, in the same form as the training data.</source>
        <translation>Andere Daten zum Validieren, in derselben Form wie die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Stops after so many epochs without a gain; 0 for never.</source>
        <translation>Endet nach so vielen Epochen ohne Gewinn; 0 für nie.</translation>
    </message>
    <message>
        <source>Which epoch&apos;s weights to write if there is a validation; best by default.</source>
        <translation>Welcher Epoche Gewichte bei einer Validierung geschrieben werden; standardmäßig best.</translation>
    </message>
    <message>
        <source>Trains only these weights or blocks. Takes wildcards, and may be repeated.</source>
        <translation>Trainiert nur diese Gewichte oder Blöcke. Nimmt Platzhalter und ist wiederholbar.</translation>
    </message>
    <message>
        <source>Leaves these weights or blocks unchanged. Takes wildcards, and may be repeated.</source>
        <translation>Lässt diese Gewichte oder Blöcke unverändert. Nimmt Platzhalter und ist wiederholbar.</translation>
    </message>
    <message>
        <source>Mirrors the training pictures at random, takes random parts of them, or does both.</source>
        <translation>Spiegelt die Trainingsbilder zufällig, nimmt zufällige Ausschnitte oder beides.</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint, with its settings.</source>
        <translation>Macht bei einem Checkpoint mit dessen Einstellungen weiter.</translation>
    </message>
    <message>
        <source>The megabytes that the training may use; all that are free by default.</source>
        <translation>Die Megabytes, die das Training nutzen darf; standardmäßig alle freien.</translation>
    </message>
    <message>
        <source>Replace the head…</source>
        <translation>Kopf ersetzen…</translation>
    </message>
    <message>
        <source>Add adapters…</source>
        <translation>Adapter hinzufügen…</translation>
    </message>
    <message>
        <source>F&amp;ine-tune…</source>
        <translation>&amp;Feinabstimmen…</translation>
    </message>
    <message>
        <source>T&amp;rained parameters</source>
        <translation>T&amp;rainierte Parameter</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1: %2.</source>
        <translation>In den temporären Ordner %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>the model&apos;s own tokenizer</source>
        <translation>Tokenizer des Modells</translation>
    </message>
    <message>
        <source>Name either an .npz file or a model to take the weights from.</source>
        <translation>Nennen Sie entweder eine .npz-Datei oder ein Modell, aus dem die Gewichte kommen.</translation>
    </message>
    <message>
        <source>Replaces each weight for which an .npz file or another model has one of the same name.</source>
        <translation>Ersetzt jedes Gewicht, zu dem eine .npz-Datei oder ein anderes Modell ein gleichnamiges hat.</translation>
    </message>
    <message>
        <source>An ONNX model or a checkpoint, instead of the file.</source>
        <translation>Ein ONNX-Modell oder ein Checkpoint statt der Datei.</translation>
    </message>
    <message>
        <source>The model&apos;s main graph has no matrix product with a stored weight. If it computes with integers, dequantize it first. If it is a merged decoder, keep one branch.</source>
        <translation>Der Hauptgraph hat kein Matrixprodukt mit gespeichertem Gewicht. Rechnet das Modell mit Ganzzahlen, dequantisieren Sie es zuerst. Ist es ein zusammengeführter Decoder, behalten Sie einen Zweig.</translation>
    </message>
    <message>
        <source>The rank must be from 1 to %1, and alpha must be positive.</source>
        <translation>Der Rang muss zwischen 1 und %1 liegen, und Alpha muss positiv sein.</translation>
    </message>
    <message>
        <source>The adapters have %1 parameters.</source>
        <translation>Die Adapter haben %1 Parameter.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n adapter(s) of rank %1</source>
        <translation>
            <numerusform>%n Adapter vom Rang %1 hinzufügen</numerusform>
            <numerusform>%n Adapter vom Rang %1 hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add adapters</source>
        <translation>Adapter hinzufügen</translation>
    </message>
    <message>
        <source>Adds low-rank adapters (LoRA) to matrix products, and freezes all other weights.</source>
        <translation>Fügt Matrixprodukten Adapter niedrigen Rangs (LoRA) hinzu und friert alle anderen Gewichte ein.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The width between an adapter&apos;s two matrices.</source>
        <translation>Die Breite zwischen den beiden Matrizen eines Adapters.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>An adapter&apos;s result is multiplied by alpha / rank. By default it equals the rank.</source>
        <translation>Das Ergebnis eines Adapters wird mit Alpha / Rang multipliziert. Standardmäßig gleich dem Rang.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Names of layers, weights or blocks, with wildcards. By default all but the last layer.</source>
        <translation>Namen von Schichten, Gewichten oder Blöcken, mit Platzhaltern. Standardmäßig alle außer der letzten Schicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. A head needs floats with a batch axis, and an axis of known size for the features.</source>
        <translation>&apos;%1&apos; ist %2. Ein Kopf braucht Gleitkommazahlen mit einer Batch-Achse und einer Merkmalsachse bekannter Größe.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes, and no value that a head could be built on.</source>
        <translation>Das Modell hat keine letzte Schicht, die Graft erkennt, und keinen Wert, auf dem ein Kopf aufbauen könnte.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Name the value to build on as the &apos;output&apos;, such as %1.</source>
        <translation>Das Modell hat keine letzte Schicht, die Graft erkennt. Nennen Sie als &apos;output&apos; den Wert zum Aufbauen, etwa %1.</translation>
    </message>
    <message>
        <source>The pooling &apos;%1&apos; needs a sequence, and &apos;%2&apos; is %3.</source>
        <translation>Das Pooling &apos;%1&apos; braucht eine Folge, und &apos;%2&apos; ist %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n quantized weight(s) became floats, since rounding them again would lose the adapters.</source>
        <translation>
            <numerusform>%n quantisiertes Gewicht wurde zu Gleitkommazahlen, da erneutes Runden die Adapter verlieren würde.</numerusform>
            <numerusform>%n quantisierte Gewichte wurden zu Gleitkommazahlen, da erneutes Runden die Adapter verlieren würde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its matrices are not plain initializers.</source>
        <translation>Seine Matrizen sind keine einfachen Initializer.</translation>
    </message>
    <message>
        <source>The model has no adapters.</source>
        <translation>Das Modell hat keine Adapter.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n adapter(s).</source>
        <translation>
            <numerusform>%n Adapter zusammengeführt.</numerusform>
            <numerusform>%n Adapter zusammengeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>Adapter zusammenführen</translation>
    </message>
    <message>
        <source>Folds low-rank adapters (LoRA) into the weights of their layers.</source>
        <translation>Faltet Adapter niedrigen Rangs (LoRA) in die Gewichte ihrer Schichten.</translation>
    </message>
    <message>
        <source>a positive number, or a list of names</source>
        <translation>eine positive Zahl oder eine Liste von Namen</translation>
    </message>
    <message>
        <source>The class &apos;%1&apos; is listed twice.</source>
        <translation>Die Klasse &apos;%1&apos; ist doppelt aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>New head for %n class(es)</source>
        <translation>
            <numerusform>Neuer Kopf für %n Klasse</numerusform>
            <numerusform>Neuer Kopf für %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the outputs that followed from it: %1.</source>
        <translation>Die Ausgaben, die daraus folgten, wurden entfernt: %1.</translation>
    </message>
    <message>
        <source>A head for %1 classes on %2 features would be too large.</source>
        <translation>Ein Kopf für %1 Klassen auf %2 Merkmalen wäre zu groß.</translation>
    </message>
    <message>
        <source>The new head replaces the %1 node &apos;%2&apos;, and reads %3.</source>
        <translation>Der neue Kopf ersetzt den %1-Knoten &apos;%2&apos; und liest %3.</translation>
    </message>
    <message>
        <source>The new head reads %1.</source>
        <translation>Der neue Kopf liest %1.</translation>
    </message>
    <message>
        <source>Its pooling is &apos;%1&apos;.</source>
        <translation>Sein Pooling ist &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The old head&apos;s loss was removed.</source>
        <translation>Der Verlust des alten Kopfes wurde entfernt.</translation>
    </message>
    <message>
        <source>The model was converted to opset %1 first.</source>
        <translation>Das Modell wurde zuerst in Opset %1 umgewandelt.</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>How tokens or pixels become one vector. By default, what suits the model.</source>
        <translation>Wie Tokens oder Pixel zu einem Vektor werden. Standardmäßig, was zum Modell passt.</translation>
    </message>
    <message>
        <source>Replace the head</source>
        <translation>Kopf ersetzen</translation>
    </message>
    <message>
        <source>Gives the model a new last layer for other classes, and freezes all other weights.</source>
        <translation>Gibt dem Modell eine neue letzte Schicht für andere Klassen und friert alle anderen Gewichte ein.</translation>
    </message>
    <message>
        <source>Their number, or a list of their names.</source>
        <translation>Ihre Anzahl oder eine Liste ihrer Namen.</translation>
    </message>
    <message>
        <source>The output whose last layer is replaced, or a value to build the head on.</source>
        <translation>Die Ausgabe, deren letzte Schicht ersetzt wird, oder ein Wert, auf dem der Kopf aufbaut.</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n block(s).</source>
        <translation>
            <numerusform>Das Modell hat %n Block.</numerusform>
            <numerusform>Das Modell hat %n Blöcke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as trainable</source>
        <translation>
            <numerusform>%n Tensor als trainierbar markieren</numerusform>
            <numerusform>%n Tensoren als trainierbar markieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as not trainable</source>
        <translation>
            <numerusform>%n Tensor als nicht trainierbar markieren</numerusform>
            <numerusform>%n Tensoren als nicht trainierbar markieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Names of initializers or blocks, with wildcards.</source>
        <translation>Namen von Initializern oder Blöcken, mit Platzhaltern.</translation>
    </message>
    <message>
        <source>Also the weights of so many blocks at the end, and of all that follows them.</source>
        <translation>Auch die Gewichte so vieler Blöcke am Ende und von allem danach.</translation>
    </message>
    <message>
        <source>Marks all other weights the other way.</source>
        <translation>Markiert alle anderen Gewichte umgekehrt.</translation>
    </message>
    <message>
        <source>No weight or block matches &apos;%1&apos;. %2</source>
        <translation>Kein Gewicht und kein Block passt zu &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Cannot use the temporary file %1: %2.</source>
        <translation>Die temporäre Datei %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the checkpoint %1.</source>
        <translation>Eine neuere Version von Graft hat den Checkpoint %1 geschrieben.</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of a training.</source>
        <translation>%1 ist kein Checkpoint eines Trainings.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of other weights: it has no &apos;%2&apos; of the type %3.</source>
        <translation>Der Checkpoint %1 stammt aus einem Training anderer Gewichte: Er hat kein &apos;%2&apos; vom Typ %3.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training on other data.</source>
        <translation>Der Checkpoint %1 stammt aus einem Training mit anderen Daten.</translation>
    </message>
    <message>
        <source>The data has fewer rows than it had in the training.</source>
        <translation>Die Daten haben weniger Zeilen als beim Training.</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; changes from batch to batch.</source>
        <translation>Die Form von &apos;%1&apos; ändert sich von Batch zu Batch.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln Beispiel</numerusform>
            <numerusform>%Ln Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each with a number.</source>
        <translation>%1, jeweils mit einer Zahl.</translation>
    </message>
    <message>
        <source>%1, without labels.</source>
        <translation>%1, ohne Labels.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln Klasse</numerusform>
            <numerusform>%Ln Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 aus %2.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 aus %2: %3</translation>
    </message>
    <message>
        <source>A batch size of %1 would fit.</source>
        <translation>Eine Batchgröße von %1 würde passen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at a learning rate of %2, after %n step(s) of warm-up.</source>
        <translation>
            <numerusform>%1 mit einer Lernrate von %2, nach %n Aufwärmschritt.</numerusform>
            <numerusform>%1 mit einer Lernrate von %2, nach %n Aufwärmschritten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at a learning rate of %2.</source>
        <translation>%1 mit einer Lernrate von %2.</translation>
    </message>
    <message>
        <source>The new head&apos;s rate is %1.</source>
        <translation>Die Rate des neuen Kopfes ist %1.</translation>
    </message>
    <message>
        <source>Give either a validation share or validation data, and not both.</source>
        <translation>Geben Sie entweder einen Validierungsanteil oder Validierungsdaten an, nicht beides.</translation>
    </message>
    <message>
        <source>The weight decay and the largest gradient norm must not be negative.</source>
        <translation>Der Gewichtsabbau und die größte Gradientennorm dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are tied, and one of them is frozen or quantized, so neither is trained.</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; sind gekoppelt, und eines ist eingefroren oder quantisiert, daher wird keines trainiert.</translation>
    </message>
    <message>
        <source>Trying %1 at a learning rate of %2…</source>
        <translation>%1 wird mit einer Lernrate von %2 versucht…</translation>
    </message>
    <message numerus="yes">
        <source>Chosen by %n short trial(s): %1</source>
        <translation>
            <numerusform>Gewählt durch %n kurzen Versuch: %1</numerusform>
            <numerusform>Gewählt durch %n kurze Versuche: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the loss no longer fell.</source>
        <translation>Nach Epoche %1 beendet, da der Verlust nicht mehr fiel.</translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the validation loss no longer fell.</source>
        <translation>Nach Epoche %1 beendet, da der Validierungsverlust nicht mehr fiel.</translation>
    </message>
    <message>
        <source>Kept the weights of epoch %1, the best.</source>
        <translation>Die Gewichte der besten Epoche %1 wurden behalten.</translation>
    </message>
    <message>
        <source>The validation loss was lower before the training.</source>
        <translation>Der Validierungsverlust war vor dem Training niedriger.</translation>
    </message>
    <message>
        <source>In the validation data: %1</source>
        <translation>In den Validierungsdaten: %1</translation>
    </message>
    <message>
        <source>The frozen layers run again in each epoch, since their results would take %1 in %2.</source>
        <translation>Die eingefrorenen Schichten laufen in jeder Epoche erneut, da ihre Ergebnisse %1 in %2 bräuchten.</translation>
    </message>
    <message>
        <source>Trained parameters</source>
        <translation>Trainierte Parameter</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>The model was not exported</source>
        <translation>Das Modell wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Save a checkpoint</source>
        <translation>Checkpoint speichern</translation>
    </message>
    <message>
        <source>Training needs a loss. Choose Fine-tune… or Add loss… first.</source>
        <translation>Das Training braucht einen Verlust. Wählen Sie zuerst Feinabstimmen… oder Verlust hinzufügen….</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>There is no class %1: classes count from 0.</source>
        <translation>Es gibt keine Klasse %1: Klassen zählen ab 0.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one token.</source>
        <translation>&apos;%1&apos; ist kein einzelnes Token.</translation>
    </message>
    <message>
        <source>The model has no class &apos;%1&apos;. %2</source>
        <translation>Das Modell hat keine Klasse &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos;, with the score %3. %4</source>
        <translation>%1: &apos;%2&apos;, mit dem Score %3. %4</translation>
    </message>
    <message>
        <source>There is no sample to explain.</source>
        <translation>Es gibt kein Beispiel zu erklären.</translation>
    </message>
    <message>
        <source>The output must be an .npz file or, for a model that takes pictures, a .png file.</source>
        <translation>Die Ausgabe muss eine .npz-Datei sein oder, bei einem Modell für Bilder, eine .png-Datei.</translation>
    </message>
    <message>
        <source>A .png for the heat map over the picture, or an .npz for the numbers.</source>
        <translation>Eine .png für die Heatmap über dem Bild oder eine .npz für die Zahlen.</translation>
    </message>
    <message>
        <source>How to explain. By default, a method that suits the model.</source>
        <translation>Wie erklärt wird. Standard ist eine Methode, die zum Modell passt.</translation>
    </message>
    <message>
        <source>The class to explain, by its number or its name. By default the top one.</source>
        <translation>Die zu erklärende Klasse, als Nummer oder Name. Standard ist die beste.</translation>
    </message>
    <message>
        <source>The value that Grad-CAM looks at. By default the last with a height and a width.</source>
        <translation>Der Wert, den Grad-CAM betrachtet. Standard ist der letzte mit Höhe und Breite.</translation>
    </message>
    <message>
        <source>The output to explain. By default the first with scores.</source>
        <translation>Die zu erklärende Ausgabe. Standard ist die erste mit Scores.</translation>
    </message>
    <message>
        <source>Shows which parts of an input led to the model&apos;s answer.</source>
        <translation>Zeigt, welche Teile einer Eingabe zur Antwort des Modells geführt haben.</translation>
    </message>
    <message>
        <source>The scores have %1 rows for %2 samples.</source>
        <translation>Die Scores haben %1 Zeilen für %2 Beispiele.</translation>
    </message>
    <message>
        <source>There is no class %1: the model&apos;s classes are 0 to %2.</source>
        <translation>Es gibt keine Klasse %1: Die Klassen des Modells sind 0 bis %2.</translation>
    </message>
    <message>
        <source>Only Grad-CAM looks at an inner value.</source>
        <translation>Nur Grad-CAM betrachtet einen inneren Wert.</translation>
    </message>
    <message>
        <source>It would work at &apos;%1&apos;.</source>
        <translation>Bei &apos;%1&apos; würde es gehen.</translation>
    </message>
    <message>
        <source>The method &apos;%1&apos; would work.</source>
        <translation>Die Methode &apos;%1&apos; würde gehen.</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; speaks for this answer.</source>
        <translation>Wo &apos;%1&apos; für diese Antwort spricht.</translation>
    </message>
    <message>
        <source>No place in &apos;%1&apos; speaks for this answer.</source>
        <translation>Keine Stelle in &apos;%1&apos; spricht für diese Antwort.</translation>
    </message>
    <message>
        <source>Where a small change would move the score most.</source>
        <translation>Wo eine kleine Änderung den Score am stärksten bewegen würde.</translation>
    </message>
    <message>
        <source>How far the score falls when each part is hidden.</source>
        <translation>Wie weit der Score fällt, wenn jeweils ein Teil verdeckt wird.</translation>
    </message>
    <message>
        <source>Occlusion runs the model once for each element of &apos;%1&apos;, and that has more than %2.</source>
        <translation>Die Verdeckung führt das Modell für jedes Element von &apos;%1&apos; einmal aus, und es sind mehr als %2.</translation>
    </message>
    <message>
        <source>Texts need a tokenizer.json, and there is none beside the model or in the folder above. Choose one in Inputs, or with --tokenizer.</source>
        <translation>Texte brauchen eine tokenizer.json, und neben dem Modell oder im Ordner darüber liegt keine. Wählen Sie eine unter Eingaben oder mit --tokenizer.</translation>
    </message>
    <message>
        <source>This leaves out that ONNX Runtime rounds the input of the old 4-bit products. The new ones are more precise, so their results differ.</source>
        <translation>Dabei bleibt außer Acht, dass ONNX Runtime die Eingabe der alten 4-Bit-Produkte rundet. Die neuen sind genauer, daher weichen ihre Ergebnisse ab.</translation>
    </message>
    <message>
        <source>Grad-CAM needs a model that takes pictures.</source>
        <translation>Grad-CAM braucht ein Modell für Bilder.</translation>
    </message>
    <message>
        <source>Add an explanation: %1</source>
        <translation>Erklärung hinzufügen: %1</translation>
    </message>
    <message>
        <source>Grad-CAM looks at &apos;%1&apos;.</source>
        <translation>Grad-CAM betrachtet &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>By default gradcam for pictures, and otherwise saliency.</source>
        <translation>Standard ist gradcam für Bilder und sonst saliency.</translation>
    </message>
    <message>
        <source>Add an explanation</source>
        <translation>Erklärung hinzufügen</translation>
    </message>
    <message>
        <source>Adds the output &apos;explanation&apos;, with a heat map for each sample&apos;s top class, in standard operators.</source>
        <translation>Fügt mit Standardoperatoren die Ausgabe &apos;explanation&apos; hinzu, mit einer Heatmap für die beste Klasse jedes Beispiels.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Betrachten</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>Salienz</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>Integrierte Gradienten</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>The model has no output &apos;%1&apos;. %2</source>
        <translation>Das Modell hat keine Ausgabe &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The model has no output with scores to explain. If it gives features, give it a head first.</source>
        <translation>Das Modell hat keine Ausgabe mit Scores, die sich erklären ließe. Wenn es Merkmale liefert, geben Sie ihm zuerst einen Kopf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on no input of numbers, pictures or tokens.</source>
        <translation>&apos;%1&apos; hängt von keiner Eingabe aus Zahlen, Bildern oder Token ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on the way from &apos;%2&apos; to &apos;%3&apos;.</source>
        <translation>&apos;%1&apos; liegt nicht auf dem Weg von &apos;%2&apos; zu &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no height and width.</source>
        <translation>&apos;%1&apos; ist %2 und hat keine Höhe und Breite.</translation>
    </message>
    <message>
        <source>No value on the way to &apos;%1&apos; has a height and a width.</source>
        <translation>Kein Wert auf dem Weg zu &apos;%1&apos; hat Höhe und Breite.</translation>
    </message>
    <message>
        <source>There is only one class, &apos;%1&apos;. A classifier needs two or more.</source>
        <translation>Es gibt nur eine Klasse, &apos;%1&apos;. Ein Klassifikator braucht mindestens zwei.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of another model.</source>
        <translation>Der Checkpoint %1 stammt vom Training eines anderen Modells.</translation>
    </message>
    <message>
        <source>No batch size would fit.</source>
        <translation>Keine Batchgröße würde passen.</translation>
    </message>
    <message>
        <source>Training with a batch size of %1 needs about %2 of memory, and %3 is available. %4</source>
        <translation>Das Training mit der Batchgröße %1 braucht etwa %2 Speicher, und %3 sind verfügbar. %4</translation>
    </message>
    <message>
        <source>Train fewer weights, such as a new head or adapters.</source>
        <translation>Trainieren Sie weniger Gewichte, etwa einen neuen Kopf oder Adapter.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s training ended at step %1. To go on, ask for more epochs.</source>
        <translation>Das Training des Checkpoints endete bei Schritt %1. Verlangen Sie mehr Epochen, um fortzufahren.</translation>
    </message>
    <message>
        <source>Going on after step %1, with the checkpoint&apos;s settings.</source>
        <translation>Es geht nach Schritt %1 weiter, mit den Einstellungen des Checkpoints.</translation>
    </message>
    <message>
        <source>The training data also has %1 of the %2 validation rows, so the validation looks better than it is.</source>
        <translation>Die Trainingsdaten enthalten auch %1 der %2 Validierungszeilen, daher sieht die Validierung besser aus, als sie ist.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Accuracy on %1 samples</source>
        <translation>Genauigkeit auf %1 Beispielen</translation>
    </message>
    <message>
        <source>With the optimizer on</source>
        <translation>Mit Optimierer</translation>
    </message>
    <message>
        <source>The speed was not measured. %1</source>
        <translation>Die Geschwindigkeit wurde nicht gemessen. %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>Die langsamsten Knoten</translation>
    </message>
    <message>
        <source>--runs must be at least 1.</source>
        <translation>--runs muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % binnen</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % binnen</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellster</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3</source>
        <translation>%1 Läufe nach %2 zum Aufwärmen, mit %3</translation>
    </message>
    <message>
        <source>Measures a model&apos;s latency and memory with the optimizer on, and lists its slowest nodes.</source>
        <translation>Misst Latenz und Speicher eines Modells mit Optimierer und listet seine langsamsten Knoten auf.</translation>
    </message>
    <message>
        <source>The number of timed runs. By default, as many as take two seconds.</source>
        <translation>Die Zahl der gemessenen Läufe. Standardmäßig so viele, wie zwei Sekunden dauern.</translation>
    </message>
    <message>
        <source>The number of runs before those.</source>
        <translation>Die Zahl der Läufe davor.</translation>
    </message>
    <message>
        <source>The level of the runtime&apos;s optimizer; all by default.</source>
        <translation>Die Stufe des Optimierers der Runtime; standardmäßig all.</translation>
    </message>
    <message>
        <source>Writes the graph that the runtime really runs.</source>
        <translation>Schreibt den Graphen, den die Runtime wirklich ausführt.</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>SQNR by layer, the largest own error first</source>
        <translation>SQNR je Schicht, der größte eigene Fehler zuerst</translation>
    </message>
    <message>
        <source>--%1 needs --layers.</source>
        <translation>--%1 braucht --layers.</translation>
    </message>
    <message>
        <source>Measures the error of each layer of B, and tells its own from what it inherits.</source>
        <translation>Misst den Fehler jeder Schicht von B und trennt ihren eigenen vom geerbten.</translation>
    </message>
    <message>
        <source>With --layers: the level of the runtime&apos;s optimizer for B.</source>
        <translation>Mit --layers: die Stufe des Optimierers der Runtime für B.</translation>
    </message>
    <message>
        <source>With --layers: the execution provider for B.</source>
        <translation>Mit --layers: der Execution Provider für B.</translation>
    </message>
    <message>
        <source>With --layers: the ONNX Runtime for B.</source>
        <translation>Mit --layers: die ONNX Runtime für B.</translation>
    </message>
    <message>
        <source>Fits the graph to a slide of 16:9, in the direction that suits it.</source>
        <translation>Passt den Graphen in eine Folie von 16:9 ein, in der Richtung, die ihm am besten steht.</translation>
    </message>
    <message>
        <source>Write the optimized graph, and open it</source>
        <translation>Optimierten Graphen schreiben und öffnen</translation>
    </message>
    <message>
        <source>The optimized graph was not written</source>
        <translation>Der optimierte Graph wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1. It may run only on a processor like this one.</source>
        <translation>%1 geschrieben. Es läuft womöglich nur auf einem Prozessor wie diesem.</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>&amp;Benchmark</translation>
    </message>
    <message>
        <source>&amp;Error by layer…</source>
        <translation>&amp;Fehler je Schicht…</translation>
    </message>
    <message>
        <source>Open the &amp;optimized graph…</source>
        <translation>&amp;Optimierten Graphen öffnen…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>&amp;Quantisieren…</translation>
    </message>
    <message>
        <source>Add &amp;preprocessing…</source>
        <translation>&amp;Vorverarbeitung hinzufügen…</translation>
    </message>
    <message>
        <source>Add the &amp;top classes…</source>
        <translation>Beste &amp;Klassen hinzufügen…</translation>
    </message>
    <message>
        <source>Export the view as a slide</source>
        <translation>Ansicht als Folie exportieren</translation>
    </message>
    <message>
        <source>Se&amp;lect all of this operator</source>
        <translation>Alle dieses Operators wählen</translation>
    </message>
    <message>
        <source>Repeat in e&amp;very identical block</source>
        <translation>In jedem gleichen Block wiederholen</translation>
    </message>
    <message>
        <source>Remove the la&amp;yer</source>
        <translation>Schicht entfernen</translation>
    </message>
    <message>
        <source>Replace this pattern every&amp;where…</source>
        <translation>Dieses Muster überall ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>&amp;Einsatz</translation>
    </message>
    <message>
        <source>Export the view as a slide…</source>
        <translation>Ansicht als Folie exportieren…</translation>
    </message>
    <message>
        <source>Add an e&amp;xplanation…</source>
        <translation>&amp;Erklärung hinzufügen…</translation>
    </message>
    <message>
        <source>Select &amp;all matches</source>
        <translation>Alle Treffer wählen</translation>
    </message>
    <message>
        <source>&amp;Backpropagation</source>
        <translation>&amp;Backpropagation</translation>
    </message>
    <message>
        <source>&amp;Where did this number come from?</source>
        <translation>Woher kommt diese Zahl?</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>Was, wenn es aus wäre?</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that round and restore values</source>
        <translation>
            <numerusform>%n Knoten, der Werte rundet und wiederherstellt</numerusform>
            <numerusform>%n Knoten, die Werte runden und wiederherstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>Wert: %1</translation>
    </message>
    <message>
        <source>Gradient: %1</source>
        <translation>Gradient: %1</translation>
    </message>
    <message>
        <source>Its receptive field is the whole picture.</source>
        <translation>Ihr rezeptives Feld ist das ganze Bild.</translation>
    </message>
    <message>
        <source>Its receptive field is %1 × %2 pixels.</source>
        <translation>Ihr rezeptives Feld misst %1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>No input can change it.</source>
        <translation>Keine Eingabe kann sie ändern.</translation>
    </message>
    <message>
        <source>Its receptive field: %1.</source>
        <translation>Ihr rezeptives Feld: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 changed, some from or to NaN or infinity.</source>
        <translation>%1 von %2 geändert, einige von oder zu NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes from %2 to %3.</source>
        <translation>„%1“ geht von %2 auf %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes by %2 % of its size.</source>
        <translation>„%1“ ändert sich um %2 % seiner Größe.</translation>
    </message>
    <message>
        <source>Each part&apos;s share of the score. The shares add up to %1, and the score differs by %2 from that of an all-zero input.</source>
        <translation>Der Anteil jedes Teils am Score. Die Anteile ergeben zusammen %1, und der Score weicht um %2 von dem einer Eingabe aus Nullen ab.</translation>
    </message>
    <message>
        <source>set to 0</source>
        <translation>auf 0 gesetzt</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 channels or heads, so there is no number %3.</source>
        <translation>„%1“ hat %2 Kanäle oder Köpfe, also gibt es keine Nummer %3.</translation>
    </message>
    <message>
        <source>There is no overlay &apos;%1&apos;. %2</source>
        <translation>Es gibt kein Overlay „%1“. %2</translation>
    </message>
    <message>
        <source>A lesson&apos;s step cannot read a file.</source>
        <translation>Der Schritt einer Lektion kann keine Datei lesen.</translation>
    </message>
    <message>
        <source>%1 is no action.</source>
        <translation>%1 ist keine Aktion.</translation>
    </message>
    <message>
        <source>There are no points &apos;%1&apos;. %2</source>
        <translation>Es gibt keine Punkte „%1“. %2</translation>
    </message>
    <message>
        <source>That is not yet what the step asks for.</source>
        <translation>Das ist noch nicht, was der Schritt verlangt.</translation>
    </message>
    <message>
        <source>That is the value. Click the node that gives it.</source>
        <translation>Das ist der Wert. Klicken Sie auf den Knoten, der ihn liefert.</translation>
    </message>
    <message>
        <source>That is the node. Click the edge that leaves it.</source>
        <translation>Das ist der Knoten. Klicken Sie auf die Kante, die ihn verlässt.</translation>
    </message>
    <message>
        <source>Input %1 of %2 should be &apos;%3&apos;.</source>
        <translation>Eingang %1 von %2 sollte „%3“ sein.</translation>
    </message>
    <message>
        <source>%1 of %2 should be %3.</source>
        <translation>%1 von %2 sollte %3 sein.</translation>
    </message>
    <message>
        <source>There is no %1 node yet.</source>
        <translation>Es gibt noch keinen %1-Knoten.</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos; yet.</source>
        <translation>Das Modell hat noch keinen Wert „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and should be %3.</source>
        <translation>„%1“ ist %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, where the step expects %3.</source>
        <translation>„%1“ hat %2, der Schritt erwartet aber %3.</translation>
    </message>
    <message>
        <source>The model has an error, which the Run panel names.</source>
        <translation>Das Modell hat einen Fehler, den der Bereich Ausführen nennt.</translation>
    </message>
    <message>
        <source>This is &apos;%1&apos;. Press Main graph above it to go back.</source>
        <translation>Das ist „%1“. Drücken Sie darüber Hauptgraph, um zurückzugehen.</translation>
    </message>
    <message>
        <source>You have pinned &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>Sie haben „%1“ angeheftet, nicht „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 penalty yet.</source>
        <translation>„%1“ hat noch keinen %2-Strafterm.</translation>
    </message>
    <message>
        <source>The %1 coefficient is %2, and should be %3.</source>
        <translation>Der %1-Koeffizient ist %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>The opset is %1, and should be %2.</source>
        <translation>Das Opset ist %1 und sollte %2 sein.</translation>
    </message>
    <message>
        <source>That is another overlay.</source>
        <translation>Das ist ein anderes Overlay.</translation>
    </message>
    <message>
        <source>This is sample %1, and the step asks for %2.</source>
        <translation>Das ist Beispiel %1, der Schritt verlangt aber %2.</translation>
    </message>
    <message>
        <source>This explains &apos;%1&apos;. The step asks for another class.</source>
        <translation>Das erklärt „%1“. Der Schritt verlangt eine andere Klasse.</translation>
    </message>
    <message>
        <source>This is a number of &apos;%1&apos;, and the step asks for &apos;%2&apos;.</source>
        <translation>Das ist eine Zahl von „%1“, der Schritt verlangt aber „%2“.</translation>
    </message>
    <message>
        <source>You have switched off &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>Sie haben „%1“ abgeschaltet, nicht „%2“.</translation>
    </message>
    <message>
        <source>Now choose number %1 beside it, under What if.</source>
        <translation>Wählen Sie nun daneben Nummer %1, unter Was wäre, wenn.</translation>
    </message>
    <message>
        <source>The picture is still painted over. Close What if first.</source>
        <translation>Das Bild ist noch übermalt. Schließen Sie zuerst Was wäre, wenn.</translation>
    </message>
    <message>
        <source>The model still sees &apos;%1&apos;.</source>
        <translation>Das Modell sieht noch „%1“.</translation>
    </message>
    <message>
        <source>You have selected %1. Look for what is lit.</source>
        <translation>Sie haben %1 gewählt. Suchen Sie, was leuchtet.</translation>
    </message>
    <message>
        <source>You have selected &apos;%1&apos;. Look for what is lit.</source>
        <translation>Sie haben „%1“ gewählt. Suchen Sie, was leuchtet.</translation>
    </message>
    <message>
        <source>Look for what is lit.</source>
        <translation>Suchen Sie, was leuchtet.</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>Die Zahl der Läufe muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message numerus="yes">
        <source>Compared %n value(s).</source>
        <translation>
            <numerusform>%n Wert verglichen.</numerusform>
            <numerusform>%n Werte verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer differs by more than rounding.</source>
        <translation>Keine Schicht weicht um mehr als Rundung ab.</translation>
    </message>
    <message>
        <source>The largest own error is that of %1, with %2.</source>
        <translation>Den größten eigenen Fehler hat %1, mit %2.</translation>
    </message>
    <message>
        <source>The two models share no values, so their layers cannot be compared.</source>
        <translation>Die beiden Modelle haben keine gemeinsamen Werte, daher lassen sich ihre Schichten nicht vergleichen.</translation>
    </message>
    <message>
        <source>It took %1 of the %2 samples.</source>
        <translation>Es wurden %1 der %2 Beispiele genommen.</translation>
    </message>
    <message>
        <source>%1 products add up to %2.</source>
        <translation>%1 Produkte ergeben zusammen %2.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>With the bias: %1</source>
        <translation>Mit dem Bias: %1</translation>
    </message>
    <message>
        <source>%1 elements add up to %2.</source>
        <translation>%1 Elemente ergeben zusammen %2.</translation>
    </message>
    <message>
        <source>The largest of %1 elements is %2.</source>
        <translation>Das größte von %1 Elementen ist %2.</translation>
    </message>
    <message>
        <source>%1 of %2 elements is %3.</source>
        <translation>%1 von %2 Elementen ist %3.</translation>
    </message>
    <message>
        <source>All %1 terms add up to %2.</source>
        <translation>Alle %1 Terme ergeben zusammen %2.</translation>
    </message>
    <message>
        <source>The mean is %1, and the standard deviation %2.</source>
        <translation>Der Mittelwert ist %1 und die Standardabweichung %2.</translation>
    </message>
    <message>
        <source>The root of the mean square is %1.</source>
        <translation>Die Wurzel des mittleren Quadrats ist %1.</translation>
    </message>
    <message>
        <source>The nearest %1 is %2.</source>
        <translation>Der nächste %1 ist %2.</translation>
    </message>
    <message>
        <source>It is looked up at position %1.</source>
        <translation>Sie wird an Position %1 nachgeschlagen.</translation>
    </message>
    <message>
        <source>It is padding.</source>
        <translation>Sie ist Auffüllung.</translation>
    </message>
    <message>
        <source>It is copied, with no arithmetic.</source>
        <translation>Sie wird kopiert, ohne Rechnung.</translation>
    </message>
    <message>
        <source>It is computed in a subgraph. Open that, and click its output.</source>
        <translation>Sie wird in einem Teilgraphen berechnet. Öffnen Sie ihn, und klicken Sie auf seine Ausgabe.</translation>
    </message>
    <message>
        <source>It is a size of &apos;%1&apos;.</source>
        <translation>Sie ist eine Größe von „%1“.</translation>
    </message>
    <message>
        <source>Graft cannot follow one number through %1. These are the largest of its inputs.</source>
        <translation>Graft kann eine einzelne Zahl nicht durch %1 verfolgen. Dies sind die größten seiner Eingaben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no numbers in this run.</source>
        <translation>„%1“ hat in diesem Lauf keine Zahlen.</translation>
    </message>
    <message>
        <source>It is stored in the model.</source>
        <translation>Sie ist im Modell gespeichert.</translation>
    </message>
    <message>
        <source>It is an input.</source>
        <translation>Sie ist eine Eingabe.</translation>
    </message>
    <message>
        <source>It comes from &apos;%1&apos;, which is no tensor or is too large.</source>
        <translation>Sie stammt aus „%1“, das kein Tensor oder zu groß ist.</translation>
    </message>
    <message>
        <source>Its inputs are too large to follow.</source>
        <translation>Ihre Eingaben sind zu groß, um sie zu verfolgen.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s) change it. A slope says by how much, for a small change.</source>
        <translation>
            <numerusform>%n Element ändert sie. Eine Steigung sagt, um wie viel, bei einer kleinen Änderung.</numerusform>
            <numerusform>%n Elemente ändern sie. Eine Steigung sagt, um wie viel, bei einer kleinen Änderung.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>No input has the shape of a picture. Name one with &apos;input&apos;.</source>
        <translation>Keine Eingabe hat die Form eines Bildes. Nennen Sie eine mit „input“.</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;.</source>
        <translation>Das Modell hat keine Eingabe „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 numbers, which does not fit the channels of %3.</source>
        <translation>„%1“ hat %2 Zahlen, was nicht zu den Kanälen von %3 passt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only a float input can be prepared.</source>
        <translation>„%1“ ist %2, und nur eine Gleitkomma-Eingabe lässt sich vorbereiten.</translation>
    </message>
    <message>
        <source>The scale and the standard deviation must not be 0.</source>
        <translation>Skalierung und Standardabweichung dürfen nicht 0 sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now takes %2.</source>
        <translation>„%1“ nimmt jetzt %2.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Add preprocessing</source>
        <translation>Vorverarbeitung hinzufügen</translation>
    </message>
    <message>
        <source>Lets the model compute (pixel × scale − mean) / std itself, from pictures as they are decoded.</source>
        <translation>Lässt das Modell (Pixel × Skalierung − Mittelwert) / Standardabweichung selbst berechnen, aus Bildern, wie sie dekodiert werden.</translation>
    </message>
    <message>
        <source>By default the one that takes pictures.</source>
        <translation>Standardmäßig die, die Bilder nimmt.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>For integers, it is 1/255 by default.</source>
        <translation>Für ganze Zahlen standardmäßig 1/255.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>One number, or one for each channel.</source>
        <translation>Eine Zahl, oder eine je Kanal.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no float score for each class.</source>
        <translation>„%1“ ist %2 und hat keinen Gleitkomma-Score je Klasse.</translation>
    </message>
    <message>
        <source>k must be from 1 to %1, the number of classes of &apos;%2&apos;.</source>
        <translation>k muss zwischen 1 und %1 liegen, der Zahl der Klassen von „%2“.</translation>
    </message>
    <message>
        <source>A Sigmoid turns the scores into probabilities.</source>
        <translation>Ein Sigmoid macht aus den Scores Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>A Softmax turns the scores into probabilities.</source>
        <translation>Ein Softmax macht aus den Scores Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>Add the top %1 of %2</source>
        <translation>Die besten %1 von %2 hinzufügen</translation>
    </message>
    <message>
        <source>Add the top classes</source>
        <translation>Beste Klassen hinzufügen</translation>
    </message>
    <message>
        <source>Adds the outputs top_scores and top_indices, with the best classes first.</source>
        <translation>Fügt die Ausgaben top_scores und top_indices hinzu, die besten Klassen zuerst.</translation>
    </message>
    <message>
        <source>The scores, with the classes on the last axis. By default the first such output.</source>
        <translation>Die Scores, mit den Klassen auf der letzten Achse. Standardmäßig die erste solche Ausgabe.</translation>
    </message>
    <message>
        <source>As probabilities</source>
        <translation>Als Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Adds a Softmax or a Sigmoid, unless the model has one.</source>
        <translation>Fügt ein Softmax oder ein Sigmoid hinzu, falls das Modell keines hat.</translation>
    </message>
    <message>
        <source>There are %1 values for the shape %2.</source>
        <translation>Es gibt %1 Werte für die Form %2.</translation>
    </message>
    <message>
        <source>Give the weight a shape, or a list of values.</source>
        <translation>Geben Sie dem Gewicht eine Form oder eine Liste von Werten.</translation>
    </message>
    <message>
        <source>Only a step in the main graph, and without a file, can be repeated.</source>
        <translation>Nur ein Schritt im Hauptgraphen und ohne Datei lässt sich wiederholen.</translation>
    </message>
    <message>
        <source>The step edits nothing in a block that the model has several of.</source>
        <translation>Der Schritt ändert nichts in einem Block, den das Modell mehrfach hat.</translation>
    </message>
    <message>
        <source>%1, in %2 blocks</source>
        <translation>%1, in %2 Blöcken</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n block(s).</source>
        <translation>
            <numerusform>%n Block geändert.</numerusform>
            <numerusform>%n Blöcke geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) have no such node, and were left out.</source>
        <translation>
            <numerusform>%n Block hat keinen solchen Knoten und wurde ausgelassen.</numerusform>
            <numerusform>%n Blöcke haben keinen solchen Knoten und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat in every identical block</source>
        <translation>In jedem gleichen Block wiederholen</translation>
    </message>
    <message>
        <source>Applies a step that edits one block to all blocks like it.</source>
        <translation>Wendet einen Schritt, der einen Block ändert, auf alle gleichen Blöcke an.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>A step as in a recipe, which names nodes or values of one block.</source>
        <translation>Ein Schritt wie in einem Rezept, der Knoten oder Werte eines Blocks nennt.</translation>
    </message>
    <message>
        <source>A layer can be removed if it gives as many values as it takes, in the same shapes. These nodes give %1, and take %2 of such a shape.</source>
        <translation>Eine Schicht lässt sich entfernen, wenn sie so viele Werte liefert, wie sie nimmt, in denselben Formen. Diese Knoten liefern %1 und nehmen %2 von solcher Form.</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Schicht entfernen</translation>
    </message>
    <message>
        <source>Removed %1, and renumbered the later caches. A configuration file that counts the layers needs the same change.</source>
        <translation>%1 entfernt und die späteren Caches neu nummeriert. Eine Konfigurationsdatei, die die Schichten zählt, braucht dieselbe Änderung.</translation>
    </message>
    <message>
        <source>Takes a layer out of a stack, along with its weights and its cache.</source>
        <translation>Nimmt eine Schicht aus einem Stapel, samt ihren Gewichten und ihrem Cache.</translation>
    </message>
    <message>
        <source>A pattern has up to %1 nodes without subgraphs, and gives one value. These give %2.</source>
        <translation>Ein Muster hat bis zu %1 Knoten ohne Teilgraphen und liefert einen Wert. Diese liefern %2.</translation>
    </message>
    <message>
        <source>The pattern reads %1, which is more than %2 takes. Choose among them with &apos;inputs&apos;.</source>
        <translation>Das Muster liest %1, und das ist mehr, als %2 nimmt. Wählen Sie mit „inputs“ darunter aus.</translation>
    </message>
    <message>
        <source>The pattern does not read &apos;%1&apos;. It reads %2.</source>
        <translation>Das Muster liest „%1“ nicht. Es liest %2.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle ersetzt.</numerusform>
            <numerusform>An %n Stellen ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace a pattern by %1</source>
        <translation>Muster durch %1 ersetzen</translation>
    </message>
    <message>
        <source>Replace a pattern</source>
        <translation>Muster ersetzen</translation>
    </message>
    <message>
        <source>Replaces the chosen nodes by one node, and does the same wherever nodes are connected alike.</source>
        <translation>Ersetzt die gewählten Knoten durch einen Knoten, und ebenso überall, wo Knoten gleich verbunden sind.</translation>
    </message>
    <message>
        <source>The pattern&apos;s inputs that the new node reads; all of them by default.</source>
        <translation>Die Eingaben des Musters, die der neue Knoten liest; standardmäßig alle.</translation>
    </message>
    <message>
        <source>The model does not run on the data: %1</source>
        <translation>Das Modell läuft mit den Daten nicht: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds NaN or infinity on the data. Exclude the layers around it.</source>
        <translation>„%1“ enthält mit den Daten NaN oder Unendlich. Schließen Sie die Schichten darum aus.</translation>
    </message>
    <message>
        <source>It is in a subgraph or a function. Use keep-branch or inline-functions first.</source>
        <translation>Er liegt in einem Teilgraphen oder einer Funktion. Verwenden Sie zuerst keep-branch oder inline-functions.</translation>
    </message>
    <message>
        <source>Graft has no integer form of this operator, so it stays as it is.</source>
        <translation>Graft hat keine ganzzahlige Form dieses Operators, daher bleibt er, wie er ist.</translation>
    </message>
    <message>
        <source>A convolution gains only from the static mode.</source>
        <translation>Eine Faltung gewinnt nur im statischen Modus.</translation>
    </message>
    <message>
        <source>Its second input is no stored float32 matrix or kernel.</source>
        <translation>Seine zweite Eingabe ist keine gespeicherte float32-Matrix und kein solcher Kernel.</translation>
    </message>
    <message>
        <source>It transposes or scales its data.</source>
        <translation>Er transponiert oder skaliert seine Daten.</translation>
    </message>
    <message>
        <source>It cannot be fused into the layer before it.</source>
        <translation>Er lässt sich nicht mit der Schicht davor verschmelzen.</translation>
    </message>
    <message>
        <source>The model has no layer that could be quantized. %1</source>
        <translation>Das Modell hat keine Schicht, die sich quantisieren ließe. %1</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>Mit %n Beispiel kalibriert.</numerusform>
            <numerusform>Mit %n Beispielen kalibriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantize to int8, static</source>
        <translation>Auf int8 quantisieren, statisch</translation>
    </message>
    <message>
        <source>Quantize to int8, dynamic</source>
        <translation>Auf int8 quantisieren, dynamisch</translation>
    </message>
    <message>
        <source>Left in float, since their own SQNR is below %1: %2.</source>
        <translation>In Gleitkomma belassen, da ihr eigenes SQNR unter %1 liegt: %2.</translation>
    </message>
    <message>
        <source>The model is quantized already.</source>
        <translation>Das Modell ist schon quantisiert.</translation>
    </message>
    <message>
        <source>Calibrating needs at least one sample.</source>
        <translation>Das Kalibrieren braucht mindestens ein Beispiel.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Static needs data. By default, transformers get dynamic, and other models static.</source>
        <translation>Statisch braucht Daten. Standardmäßig werden Transformer dynamisch und andere Modelle statisch quantisiert.</translation>
    </message>
    <message>
        <source>What an earlier run of this step has measured.</source>
        <translation>Was ein früherer Lauf dieses Schritts gemessen hat.</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Makes the layers compute in 8-bit integers, and leaves the sensitive ones in float.</source>
        <translation>Lässt die Schichten mit 8-Bit-Ganzzahlen rechnen und belässt die empfindlichen in Gleitkomma.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Nodes that stay in float.</source>
        <translation>Knoten, die in Gleitkomma bleiben.</translation>
    </message>
    <message>
        <source>Least SQNR</source>
        <translation>Mindest-SQNR</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is below so many dB stays in float. 0 quantizes all.</source>
        <translation>Eine Schicht, deren eigenes SQNR unter so vielen dB liegt, bleibt in Gleitkomma. 0 quantisiert alle.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The most samples to calibrate on.</source>
        <translation>Mit höchstens so vielen Beispielen wird kalibriert.</translation>
    </message>
    <message>
        <source>The weight of &apos;%1&apos; holds NaN or infinity.</source>
        <translation>Das Gewicht von „%1“ enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>The calibration has no range for &apos;%1&apos;.</source>
        <translation>Die Kalibrierung hat keinen Bereich für „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Moved Transposes through %n run(s) of element-wise nodes.</source>
        <translation>
            <numerusform>Transposes durch %n Folge elementweiser Knoten geschoben.</numerusform>
            <numerusform>Transposes durch %n Folgen elementweiser Knoten geschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Transposes</source>
        <translation>Transposes verschieben</translation>
    </message>
    <message>
        <source>Moves Transposes through element-wise nodes, where they then cancel.</source>
        <translation>Schiebt Transposes durch elementweise Knoten, wo sie sich dann aufheben.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no node.</source>
        <translation>Das Muster „%1“ passt auf keinen Knoten.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no value that this option can take.</source>
        <translation>Das Muster „%1“ passt auf keinen Wert, den diese Option nehmen kann.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes one name, and %2 stands for %3.</source>
        <translation>Die Option „%1“ nimmt einen Namen, und %2 steht für %3.</translation>
    </message>
    <message>
        <source>A network has at most %1 hidden layers, and each layer 1 to %2 neurons.</source>
        <translation>Ein Netz hat höchstens %1 verborgene Schichten und jede Schicht 1 bis %2 Neuronen.</translation>
    </message>
    <message>
        <source>New network: %1</source>
        <translation>Neues Netz: %1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>The operator after each hidden layer.</source>
        <translation>Der Operator nach jeder verborgenen Schicht.</translation>
    </message>
    <message>
        <source>New network</source>
        <translation>Neues Netz</translation>
    </message>
    <message>
        <source>Replaces the model by an untrained classifier of dense layers, with a cross-entropy loss.</source>
        <translation>Ersetzt das Modell durch einen untrainierten Klassifikator aus dichten Schichten, mit Kreuzentropie als Verlust.</translation>
    </message>
    <message>
        <source>The neurons of each hidden layer.</source>
        <translation>Die Neuronen jeder verborgenen Schicht.</translation>
    </message>
    <message>
        <source>The number of columns.</source>
        <translation>Die Zahl der Spalten.</translation>
    </message>
    <message>
        <source>The number of classes.</source>
        <translation>Die Zahl der Klassen.</translation>
    </message>
    <message>
        <source>The coefficient of a penalty on each matrix.</source>
        <translation>Der Koeffizient eines Strafterms auf jede Matrix.</translation>
    </message>
    <message>
        <source>Another seed gives other weights.</source>
        <translation>Ein anderer Startwert ergibt andere Gewichte.</translation>
    </message>
    <message>
        <source>No gradient passes the %1 node &apos;%2&apos;. %3</source>
        <translation>Durch den %1-Knoten „%2“ geht kein Gradient. %3</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>Das Modell hat keine Gleitkomma-Ausgabe.</translation>
    </message>
    <message>
        <source>The playground needs a model with one input of two columns.</source>
        <translation>Die Spielwiese braucht ein Modell mit einer Eingabe aus zwei Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n held-out row(s)</source>
        <translation>
            <numerusform>Mittel über %n zurückgehaltene Zeile</numerusform>
            <numerusform>Mittel über %n zurückgehaltene Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n training row(s)</source>
        <translation>
            <numerusform>Mittel über %n Trainingszeile</numerusform>
            <numerusform>Mittel über %n Trainingszeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png or .pdf.</source>
        <translation>Der Name %1 muss auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>Its text is small for a slide. Fold the graph, let it flow horizontally, or show a part of it.</source>
        <translation>Der Text ist klein für eine Folie. Falten Sie den Graphen, lassen Sie ihn waagerecht laufen, oder zeigen Sie einen Teil.</translation>
    </message>
    <message>
        <source>%1, stays float</source>
        <translation>%1, bleibt float</translation>
    </message>
    <message>
        <source>stays float</source>
        <translation>bleibt float</translation>
    </message>
    <message>
        <source>Own error, as SQNR</source>
        <translation>Eigener Fehler, als SQNR</translation>
    </message>
    <message>
        <source>That is about as fast as before.</source>
        <translation>Das ist etwa so schnell wie vorher.</translation>
    </message>
    <message>
        <source>That is %1 times as fast as before.</source>
        <translation>Das ist %1-mal so schnell wie vorher.</translation>
    </message>
    <message>
        <source>That is %1 times as long as before.</source>
        <translation>Das ist %1-mal so lang wie vorher.</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>verschiedene Werte</translation>
    </message>
    <message>
        <source>The models cannot run on the same inputs. &apos;%1&apos; of the first gets %2, and &apos;%3&apos; of the second takes %4.</source>
        <translation>Die Modelle können nicht mit denselben Eingaben laufen. „%1“ des ersten bekommt %2, und „%3“ des zweiten nimmt %4.</translation>
    </message>
    <message>
        <source>The largest own error is that of %1. Its part &apos;%2&apos; has only %3, which the much larger numbers beside it hide in the total.</source>
        <translation>Den größten eigenen Fehler hat %1. Sein Teil „%2“ hat nur %3, was die viel größeren Zahlen daneben in der Summe verdecken.</translation>
    </message>
    <message>
        <source>Values by name, such as {&quot;axis&quot;: 1}.</source>
        <translation>Werte nach Namen, etwa {&quot;axis&quot;: 1}.</translation>
    </message>
    <message>
        <source>The order of the new input&apos;s axes.</source>
        <translation>Die Reihenfolge der Achsen der neuen Eingabe.</translation>
    </message>
    <message>
        <source>The type of the new input&apos;s elements.</source>
        <translation>Der Typ der Elemente der neuen Eingabe.</translation>
    </message>
    <message>
        <source>The number of classes to give; 5 by default.</source>
        <translation>Die Zahl der gelieferten Klassen; standardmäßig 5.</translation>
    </message>
    <message>
        <source>List of values</source>
        <translation>Liste von Werten</translation>
    </message>
    <message>
        <source>Such as 1, -1, 4. It takes the place of the filling, and sets the length.</source>
        <translation>Etwa 1, -1, 4. Sie ersetzt die Füllung und bestimmt die Länge.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2, or use the domain com.microsoft.</source>
        <translation>Das Opset des Modells hat keinen Operator „%1“. Konvertieren Sie das Modell zu Opset %2, oder verwenden Sie die Domäne com.microsoft.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2.</source>
        <translation>Das Opset des Modells hat keinen Operator „%1“. Konvertieren Sie das Modell zu Opset %2.</translation>
    </message>
    <message numerus="yes">
        <source>The weights of %n layer(s) become int8, and the model goes from %1 to %2.</source>
        <translation>
            <numerusform>Die Gewichte von %n Schicht werden int8, und das Modell geht von %1 auf %2.</numerusform>
            <numerusform>Die Gewichte von %n Schichten werden int8, und das Modell geht von %1 auf %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating needs real data, and %1 would be generated noise. Choose samples like those that the model will get in use.</source>
        <translation>Das Kalibrieren braucht echte Daten, und %1 wäre erzeugtes Rauschen. Wählen Sie Beispiele wie die, die das Modell im Einsatz bekommt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>graft::TrainForm</name>
    <message>
        <source>From random weights</source>
        <translation>Mit zufälligen Gewichten</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Inverse scaling</source>
        <translation>Inverse Skalierung</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % der Zeilen</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; ist keine Zahl.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>where training starts</comment>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>Validierungsdaten</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Beschneiden</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtsabbau</translation>
    </message>
    <message>
        <source>Clip the norm at</source>
        <translation>Größte Norm</translation>
    </message>
    <message>
        <source>Validate on</source>
        <translation>Validieren mit</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>A short trial chooses it, unless you set the learning rate. Then it is SGD.</source>
        <translation>Ein kurzer Versuch wählt ihn, außer Sie setzen die Lernrate. Dann ist es SGD.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Halve on a plateau</source>
        <translation>Bei Stillstand halbieren</translation>
    </message>
    <message>
        <source>The best epoch</source>
        <translation>Die beste Epoche</translation>
    </message>
    <message>
        <source>The last epoch</source>
        <translation>Die letzte Epoche</translation>
    </message>
    <message>
        <source>Found by a short trial</source>
        <translation>Durch kurzen Versuch</translation>
    </message>
    <message>
        <source>0, or 0.01 for AdamW</source>
        <translation>0, oder 0.01 für AdamW</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>A share of the rows</source>
        <translation>Einem Teil der Zeilen</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> Schritte</translation>
    </message>
    <message>
        <source>Automatic stops when the loss no longer falls.</source>
        <translation>Automatisch endet, wenn der Verlust nicht mehr fällt.</translation>
    </message>
</context>
<context>
    <name>graft::TrainPanel</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Keep the weights</source>
        <translation>Gewichte behalten</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Trainingskurven</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>Daten…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>Reading the data, and building the gradients…</source>
        <translation>Daten werden gelesen und Gradienten aufgebaut…</translation>
    </message>
    <message>
        <source>Validation: %1.</source>
        <translation>Validierung: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>Gewichte…</translation>
    </message>
    <message>
        <source>The model has these weights now.</source>
        <translation>Das Modell hat jetzt diese Gewichte.</translation>
    </message>
    <message>
        <source>Keep the last weights anyway</source>
        <translation>Letzte Gewichte trotzdem behalten</translation>
    </message>
    <message>
        <source>Press Data… to choose the training data.</source>
        <translation>Wählen Sie mit „Daten…“ die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Epoch %1, step %2: %3, on average while training.</source>
        <translation>Epoche %1, Schritt %2: %3, im Mittel während des Trainings.</translation>
    </message>
    <message>
        <source>%1 % near 0</source>
        <translation>%1 % nahe 0</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Show the mistakes</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Save a checkpoint…</source>
        <translation>Checkpoint speichern…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint…</source>
        <translation>Bei einem Checkpoint fortsetzen…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint</source>
        <translation>Bei einem Checkpoint fortsetzen</translation>
    </message>
    <message>
        <source>Export one training step as a model…</source>
        <translation>Einen Trainingsschritt als Modell exportieren…</translation>
    </message>
    <message>
        <source>Writes the model without its loss, and with its class names and preprocessing inside</source>
        <translation>Schreibt das Modell ohne Verlust, mit seinen Klassennamen und seiner Vorverarbeitung darin</translation>
    </message>
    <message>
        <source>Ended in epoch %1, at step %2.</source>
        <translation>Beendet in Epoche %1, bei Schritt %2.</translation>
    </message>
    <message>
        <source>At least %1 left. Memory: %2.</source>
        <translation>Noch mindestens %1. Speicher: %2.</translation>
    </message>
    <message>
        <source>About %1 left. Memory: %2.</source>
        <translation>Noch etwa %1. Speicher: %2.</translation>
    </message>
</context>
<context>
    <name>graft::TrainableDialog</name>
    <message>
        <source>Trainable tensors</source>
        <translation>Was trainiert wird</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>Alle gezeigten wählen</translation>
    </message>
    <message>
        <source>Deselect all shown</source>
        <translation>Alle gezeigten abwählen</translation>
    </message>
    <message>
        <source>Graft trains the weights, and leaves constants, masks and tables as they are. Your choices are saved with the model.</source>
        <translation>Graft trainiert die Gewichte und lässt Konstanten, Masken und Tabellen, wie sie sind. Ihre Auswahl wird mit dem Modell gespeichert.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Graft hält ihn für</translation>
    </message>
    <message>
        <source>Filter by name or block, with wildcards</source>
        <translation>Nach Name oder Block filtern, mit Platzhaltern</translation>
    </message>
</context>
<context>
    <name>graft::TrainingRun</name>
    <message>
        <source>Weights were edited during the training, so the model was reset to the version that was trained. Undo restores your edits.</source>
        <translation>Gewichte wurden während des Trainings bearbeitet, daher ist das Modell wieder so, wie das Training es hatte. Rückgängig holt die Änderungen zurück.</translation>
    </message>
</context>
<context>
    <name>graft::ValueDetails</name>
    <message>
        <source>Pin this value to watch it across edits</source>
        <translation>Anheften, um den Wert über Änderungen hinweg zu beobachten</translation>
    </message>
    <message>
        <source>Show all elements</source>
        <translation>Vollständig anzeigen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>Woher kommt diese Zahl?</translation>
    </message>
</context>
<context>
    <name>graft::ValueWindow</name>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The keys, in order: %1</source>
        <translation>Die Schlüssel, der Reihe nach: %1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy-Archiv (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX-Wert (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Export the value</source>
        <translation>Wert exportieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>Die Werte wurden nicht exportiert</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>Was, wenn es aus wäre?</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>Woher kommt diese Zahl?</translation>
    </message>
</context>
<context>
    <name>graft::WelcomePage</name>
    <message>
        <source>Graft</source>
        <translation>Graft</translation>
    </message>
    <message>
        <source>Explore an ONNX model, graft on a loss or a rewrite, and see what it computes.</source>
        <translation>Schauen Sie in ein ONNX-Modell, pfropfen Sie einen Verlust oder eine Umformung auf und sehen Sie, was es berechnet.</translation>
    </message>
    <message>
        <source>or drop a file on this window</source>
        <translation>oder eine Datei auf diesem Fenster ablegen</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>New to Graft? Start with the tutorial</source>
        <translation>Neu bei Graft? Beginnen Sie mit dem Tutorial</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Handbuch lesen</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielwiese</translation>
    </message>
    <message>
        <source>Watch a small network learn to part two colors.</source>
        <translation>Ein kleines Netz lernt, zwei Farben zu trennen.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfView</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Painted over</source>
        <translation>Übermalt</translation>
    </message>
    <message>
        <source>Back to the model as it is</source>
        <translation>Zurück zum Modell, wie es ist</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>What is switched off</source>
        <translation>Was abgeschaltet ist</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation>Wieder einschalten</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>Führen Sie zuerst das Modell aus.</translation>
    </message>
</context>
<context>
    <name>graft::WireDragger</name>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>Das ergäbe einen Zyklus: &apos;%1&apos; hängt von diesem Knoten ab.</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>Zur Ausgabe machen</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Nodes, values, initializers and opsets</source>
        <translation>Knoten, Werte, Initializer und Opsets</translation>
    </message>
    <message>
        <source>What an ONNX graph is made of.</source>
        <translation>Woraus ein ONNX-Graph besteht.</translation>
    </message>
    <message>
        <source>An ONNX model is a graph that says what to compute. Each card is a **node**: one use of an operator. This graph computes y = Relu(x·W + b).</source>
        <translation>Ein ONNX-Modell ist ein Graph, der angibt, was zu berechnen ist. Jede Karte ist ein **Knoten**: eine Anwendung eines Operators. Dieser Graph berechnet y = Relu(x·W + b).</translation>
    </message>
    <message>
        <source>Click the MatMul node.</source>
        <translation>Klicken Sie auf den MatMul-Knoten.</translation>
    </message>
    <message>
        <source>The Inspector lists what the node reads and gives. The Documentation tab beside it has the operator&apos;s definition.</source>
        <translation>Der Inspektor zeigt, was der Knoten liest und liefert. Der Tab Dokumentation daneben enthält die Definition des Operators.</translation>
    </message>
    <message>
        <source>Nodes are joined by names alone: one node gives a **value** a name, and others read that name. An edge is such a value, labeled with its shape.</source>
        <translation>Knoten sind allein über Namen verbunden: Ein Knoten gibt einem **Wert** einen Namen, und andere lesen diesen Namen. Eine Kante ist ein solcher Wert, beschriftet mit seiner Form.</translation>
    </message>
    <message>
        <source>Click the edge from MatMul to Add.</source>
        <translation>Klicken Sie auf die Kante von MatMul zu Add.</translation>
    </message>
    <message>
        <source>An **input** comes from the caller at each run. An **initializer** is a value stored in the file, such as a trained weight. It is drawn as a row of the node that reads it.</source>
        <translation>Eine **Eingabe** kommt bei jedem Lauf vom Aufrufer. Ein **Initializer** ist ein in der Datei gespeicherter Wert, etwa ein trainiertes Gewicht. Er erscheint als Zeile des Knotens, der ihn liest.</translation>
    </message>
    <message>
        <source>Double-click the row of b, and change its first number to 10. Then close its window.</source>
        <translation>Doppelklicken Sie auf die Zeile von b, und ändern Sie die erste Zahl in 10. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>A runtime computes each node once the values that it reads are there. You can watch that, node by node.</source>
        <translation>Eine Runtime berechnet jeden Knoten, sobald die Werte vorliegen, die er liest. Dabei können Sie Knoten für Knoten zusehen.</translation>
    </message>
    <message>
        <source>Press F8 until you reach Relu.</source>
        <translation>Drücken Sie F8, bis Sie Relu erreichen.</translation>
    </message>
    <message>
        <source>Operators change over time. A model imports an **opset**: a version number that fixes what each operator means. This model uses opset 21 of the standard domain, ai.onnx.</source>
        <translation>Operatoren ändern sich mit der Zeit. Ein Modell importiert ein **Opset**: eine Versionsnummer, die festlegt, was jeder Operator bedeutet. Dieses Modell verwendet Opset 21 der Standard-Domain ai.onnx.</translation>
    </message>
    <message>
        <source>It is still valid, because these three operators mean the same in both. Where one has changed, the nodes need converting as well.</source>
        <translation>Es ist weiterhin gültig, weil diese drei Operatoren in beiden dasselbe bedeuten. Wo sich einer geändert hat, müssen auch die Knoten konvertiert werden.</translation>
    </message>
    <message>
        <source>Build a ConvTranspose</source>
        <translation>Ein ConvTranspose bauen</translation>
    </message>
    <message>
        <source>Build a node from scratch, and fix a bias of the wrong type.</source>
        <translation>Einen Knoten von Grund auf bauen und einen Bias mit falschem Typ korrigieren.</translation>
    </message>
    <message>
        <source>This graph has an input, two weights and no node yet. ConvTranspose enlarges an image: each pixel stamps a copy of the kernel, scaled by its value, onto the result.</source>
        <translation>Dieser Graph hat eine Eingabe, zwei Gewichte und noch keinen Knoten. ConvTranspose vergrößert ein Bild: Jedes Pixel stempelt eine mit seinem Wert skalierte Kopie des Kernels auf das Ergebnis.</translation>
    </message>
    <message>
        <source>Click X. Then double-click ConvTranspose in the Palette.</source>
        <translation>Klicken Sie auf X. Doppelklicken Sie dann in der Palette auf ConvTranspose.</translation>
    </message>
    <message>
        <source>The new node reads X. It is marked, because it needs its kernels too.</source>
        <translation>Der neue Knoten liest X. Er ist markiert, weil er auch seine Kernel braucht.</translation>
    </message>
    <message>
        <source>W has the shape 1×2×3×3: one input channel, two output channels, and kernels of 3×3 ones.</source>
        <translation>W hat die Form 1×2×3×3: ein Eingabekanal, zwei Ausgabekanäle und Kernel aus 3×3 Einsen.</translation>
    </message>
    <message>
        <source>A run gives out only what the graph names as an output, and there is none yet.</source>
        <translation>Ein Lauf liefert nur, was der Graph als Ausgabe nennt, und noch gibt es keine.</translation>
    </message>
    <message>
        <source>Any value can be made an output.</source>
        <translation>Jeder Wert lässt sich zur Ausgabe machen.</translation>
    </message>
    <message>
        <source>Right-click the ConvTranspose node, and choose **Make it an output**.</source>
        <translation>Klicken Sie mit der rechten Maustaste auf den ConvTranspose-Knoten, und wählen Sie **Zur Ausgabe machen**.</translation>
    </message>
    <message>
        <source>The third input is optional: a bias, with one number for each output channel.</source>
        <translation>Die dritte Eingabe ist optional: ein Bias mit einer Zahl je Ausgabekanal.</translation>
    </message>
    <message>
        <source>Drag from the dot under B onto the node&apos;s input B.</source>
        <translation>Ziehen Sie vom Punkt unter B auf die Eingabe B des Knotens.</translation>
    </message>
    <message>
        <source>Now the model is not valid. Read the problem in the Run panel.</source>
        <translation>Jetzt ist das Modell ungültig. Lesen Sie das Problem im Panel Ausführen/Prüfen.</translation>
    </message>
    <message>
        <source>B is int64, as happens when NumPy is given [0, 100] without a type. ONNX never converts by itself: X, W and B must all have the same type.</source>
        <translation>B ist int64, wie es passiert, wenn NumPy [0, 100] ohne Typ erhält. ONNX wandelt nie von selbst um: X, W und B müssen alle denselben Typ haben.</translation>
    </message>
    <message>
        <source>Press **Cast mistyped initializers** in the Run panel.</source>
        <translation>Klicken Sie im Panel Ausführen/Prüfen auf **Initializer-Typen korrigieren**.</translation>
    </message>
    <message>
        <source>The **strides** attribute sets how far apart the stamps land.</source>
        <translation>Das Attribut **strides** legt fest, wie weit die Stempel auseinanderliegen.</translation>
    </message>
    <message>
        <source>Click the node, and set strides to 2, 2 in the Inspector.</source>
        <translation>Klicken Sie auf den Knoten, und setzen Sie strides im Inspektor auf 2, 2.</translation>
    </message>
    <message>
        <source>(3 − 1) × 2 + 3 = 7, and the output&apos;s declared shape has followed.</source>
        <translation>(3 − 1) × 2 + 3 = 7, und die deklarierte Form der Ausgabe hat sich angepasst.</translation>
    </message>
    <message>
        <source>A loss, sample weights and penalties</source>
        <translation>Verlust, Sample-Gewichte und Strafterme</translation>
    </message>
    <message>
        <source>Make a model say how wrong it is.</source>
        <translation>Ein Modell sagen lassen, wie falsch es liegt.</translation>
    </message>
    <message>
        <source>Click the output Y, press **Add loss…**, and accept the squared error.</source>
        <translation>Klicken Sie auf die Ausgabe Y, dann auf **Verlust hinzufügen…**, und übernehmen Sie den quadratischen Fehler.</translation>
    </message>
    <message>
        <source>So far every sample counts the same. To weigh them, the loss has to be built differently.</source>
        <translation>Bisher zählt jedes Sample gleich. Um sie zu gewichten, muss der Verlust anders aufgebaut werden.</translation>
    </message>
    <message>
        <source>Undo the loss with Ctrl+Z.</source>
        <translation>Machen Sie den Verlust mit Strg+Z rückgängig.</translation>
    </message>
    <message>
        <source>The model is exactly as it was.</source>
        <translation>Das Modell ist genau wie zuvor.</translation>
    </message>
    <message>
        <source>**Sample weights** are another input, with a factor for each sample. Here they are 1, 2 and 3.</source>
        <translation>**Sample-Gewichte** sind eine weitere Eingabe mit einem Faktor je Sample. Hier sind es 1, 2 und 3.</translation>
    </message>
    <message>
        <source>A **penalty** adds the size of the weights to the loss, so that training prefers small ones. **L2** adds β Σ w², and pulls hardest on large weights.</source>
        <translation>Ein **Strafterm** addiert die Größe der Gewichte zum Verlust, sodass das Training kleine bevorzugt. **L2** addiert β Σ w² und zieht am stärksten an großen Gewichten.</translation>
    </message>
    <message>
        <source>Click the row of W, press **Add penalty…**, and accept the L2 coefficient.</source>
        <translation>Klicken Sie auf die Zeile von W, dann auf **Strafterm hinzufügen…**, und übernehmen Sie den L2-Koeffizienten.</translation>
    </message>
    <message>
        <source>**L1** adds α Σ |w|. It pulls as hard on a small weight as on a large one, so it drives some to exactly zero.</source>
        <translation>**L1** addiert α Σ |w|. Es zieht an einem kleinen Gewicht so stark wie an einem großen und treibt daher manche auf genau null.</translation>
    </message>
    <message>
        <source>Add another penalty on W, with an L1 coefficient of 0.5.</source>
        <translation>Fügen Sie einen weiteren Strafterm auf W hinzu, mit einem L1-Koeffizienten von 0.5.</translation>
    </message>
    <message>
        <source>Reductions and noop_with_empty_axes</source>
        <translation>Reduktionen und noop_with_empty_axes</translation>
    </message>
    <message>
        <source>Axes, keepdims, and a flag that does less than it says.</source>
        <translation>Achsen, keepdims und ein Flag, das weniger tut, als es sagt.</translation>
    </message>
    <message>
        <source>Click the output sums.</source>
        <translation>Klicken Sie auf die Ausgabe sums.</translation>
    </message>
    <message>
        <source>The attribute **keepdims** is 1 unless it is set. That lets the result broadcast against x, as in x − mean.</source>
        <translation>Das Attribut **keepdims** ist 1, solange es nicht gesetzt wird. So passt das Ergebnis per Broadcasting zu x, wie in x − mean.</translation>
    </message>
    <message>
        <source>Click ReduceSum, and set keepdims to 0 in the Inspector.</source>
        <translation>Klicken Sie auf ReduceSum, und setzen Sie keepdims im Inspektor auf 0.</translation>
    </message>
    <message>
        <source>The axis is gone: 2×1 became 2.</source>
        <translation>Die Achse ist weg: Aus 2×1 wurde 2.</translation>
    </message>
    <message>
        <source>In newer opsets the axes are an input and not an attribute, so a graph can compute them.</source>
        <translation>In neueren Opsets sind die Achsen eine Eingabe und kein Attribut, sodass ein Graph sie berechnen kann.</translation>
    </message>
    <message>
        <source>Double-click the row of axes, and change the 1 to 0. Then close its window.</source>
        <translation>Doppelklicken Sie auf die Zeile von axes, und ändern Sie die 1 in 0. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, and set noop_with_empty_axes to 1.</source>
        <translation>Klicken Sie auf ReduceSumSquare, und setzen Sie noop_with_empty_axes auf 1.</translation>
    </message>
    <message>
        <source>It gives x², and not x. Only the reducing is skipped; the operator&apos;s other steps still happen.</source>
        <translation>Es ergibt x² und nicht x. Nur das Reduzieren entfällt; die übrigen Schritte des Operators finden weiterhin statt.</translation>
    </message>
    <message>
        <source>So such a node is no Identity, and a tool that removes it changes the model.</source>
        <translation>Ein solcher Knoten ist also kein Identity, und ein Werkzeug, das ihn entfernt, verändert das Modell.</translation>
    </message>
    <message>
        <source>That is |x|. Likewise ReduceL2 gives |x|, ReduceLogSum log x, and ReduceLogSumExp x.</source>
        <translation>Das ist |x|. Ebenso ergibt ReduceL2 |x|, ReduceLogSum log x und ReduceLogSumExp x.</translation>
    </message>
    <message>
        <source>NCHW, NHWC and editing weights</source>
        <translation>NCHW, NHWC und Gewichte bearbeiten</translation>
    </message>
    <message>
        <source>Where an image keeps its channels.</source>
        <translation>Wo ein Bild seine Kanäle hat.</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv takes images as **NCHW**: batch, channels, height, width. This one mixes red, green and blue into grey. Its input counts from 0 to 11.</source>
        <translation>Conv in ONNX erwartet Bilder als **NCHW**: Batch, Kanäle, Höhe, Breite. Dieses hier mischt Rot, Grün und Blau zu Grau. Seine Eingabe zählt von 0 bis 11.</translation>
    </message>
    <message>
        <source>Click the input image.</source>
        <translation>Klicken Sie auf die Eingabe image.</translation>
    </message>
    <message>
        <source>In NCHW each color is a plane of its own: 0 to 3 are red, 4 to 7 green, and 8 to 11 blue.</source>
        <translation>In NCHW ist jede Farbe eine eigene Ebene: 0 bis 3 sind rot, 4 bis 7 grün und 8 bis 11 blau.</translation>
    </message>
    <message>
        <source>The weight has a factor for each color. With 1, 0, 0 the model shows what it takes for red.</source>
        <translation>Das Gewicht hat einen Faktor je Farbe. Mit 1, 0, 0 zeigt das Modell, was es für Rot hält.</translation>
    </message>
    <message>
        <source>Click the row of mix, choose **Weights ▸ Fill…**, and fill it with zeros.</source>
        <translation>Klicken Sie auf die Zeile von mix, wählen Sie **Gewichte ▸ Füllen…**, und füllen Sie es mit Nullen.</translation>
    </message>
    <message>
        <source>Now all of grey is 0.</source>
        <translation>Jetzt ist grey überall 0.</translation>
    </message>
    <message>
        <source>A weight of Conv has the axes: output channel, input channel, height, width.</source>
        <translation>Ein Gewicht von Conv hat die Achsen: Ausgabekanal, Eingabekanal, Höhe, Breite.</translation>
    </message>
    <message>
        <source>Double-click the row of mix, and set its first number to 1. Then close its window.</source>
        <translation>Doppelklicken Sie auf die Zeile von mix, und setzen Sie die erste Zahl auf 1. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>Cameras, OpenCV and TensorFlow keep a pixel&apos;s colors together: **NHWC**. Such data would run without any error, and give nonsense. A Reshape cannot fix that, since the elements have to move.</source>
        <translation>Kameras, OpenCV und TensorFlow halten die Farben eines Pixels beisammen: **NHWC**. Solche Daten liefen ohne jeden Fehler durch und ergäben Unsinn. Ein Reshape kann das nicht beheben, da die Elemente ihren Platz wechseln müssen.</translation>
    </message>
    <message>
        <source>Click image, choose **Graph ▸ Transpose the input or output…**, and accept 0, 2, 3, 1.</source>
        <translation>Klicken Sie auf image, wählen Sie **Graph ▸ Eingabe oder Ausgabe transponieren…**, und übernehmen Sie 0, 2, 3, 1.</translation>
    </message>
    <message>
        <source>A Transpose now turns the caller&apos;s NHWC into the NCHW that Conv needs. The caller will want the result in the same layout.</source>
        <translation>Ein Transpose macht jetzt aus dem NHWC des Aufrufers das NCHW, das Conv braucht. Der Aufrufer wird das Ergebnis im selben Layout haben wollen.</translation>
    </message>
    <message>
        <source>Transpose the output grey in the same way.</source>
        <translation>Transponieren Sie die Ausgabe grey auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>Converters put such Transposes around every Conv, and then try to cancel those that meet.</source>
        <translation>Konverter setzen solche Transposes um jedes Conv und versuchen dann, die aufeinandertreffenden gegeneinander aufzuheben.</translation>
    </message>
    <message>
        <source>Magnitude and phase, and back</source>
        <translation>Betrag und Phase, und zurück</translation>
    </message>
    <message>
        <source>A Fourier transform without complex numbers.</source>
        <translation>Eine Fourier-Transformation ohne komplexe Zahlen.</translation>
    </message>
    <message>
        <source>A spectrum is complex, and runtimes have no complex numbers. They need none: the real part is the signal times a matrix of cosines, and the imaginary part the signal times one of sines. The signal is [0, 1, 3, 2].</source>
        <translation>Ein Spektrum ist komplex, und Runtimes kennen keine komplexen Zahlen. Sie brauchen auch keine: Der Realteil ist das Signal mal eine Matrix aus Kosinuswerten, der Imaginärteil das Signal mal eine aus Sinuswerten. Das Signal ist [0, 1, 3, 2].</translation>
    </message>
    <message>
        <source>Each pair (re, im) is a point. Its distance from zero is the **magnitude**, and its angle the **phase**. The model turns both back into the signal, or should.</source>
        <translation>Jedes Paar (re, im) ist ein Punkt. Sein Abstand von null ist der **Betrag**, sein Winkel die **Phase**. Das Modell macht aus beiden wieder das Signal, oder sollte es zumindest.</translation>
    </message>
    <message>
        <source>Click the output restored, and pin it with Ctrl+P.</source>
        <translation>Klicken Sie auf die Ausgabe restored, und heften Sie sie mit Strg+P an.</translation>
    </message>
    <message>
        <source>A pinned value stays in view across edits. This one is all NaN.</source>
        <translation>Ein angehefteter Wert bleibt über Änderungen hinweg sichtbar. Dieser besteht nur aus NaN.</translation>
    </message>
    <message>
        <source>One NaN spoils everything that is computed from it, so the place to look is the first.</source>
        <translation>Ein einziges NaN verdirbt alles, was daraus berechnet wird; zu suchen ist also das erste.</translation>
    </message>
    <message>
        <source>Press **NaN** in the Run panel.</source>
        <translation>Klicken Sie im Panel Ausführen/Prüfen auf **NaN**.</translation>
    </message>
    <message>
        <source>The third frequency is silent, and im / re is 0 / 0. Atan(im / re) has a second fault: it gives (−3, 1) the angle of (3, −1).</source>
        <translation>Die dritte Frequenz ist stumm, und im / re ist 0 / 0. Atan(im / re) hat noch einen zweiten Mangel: Es gibt (−3, 1) den Winkel von (3, −1).</translation>
    </message>
    <message>
        <source>ONNX has no Atan2, so this model has a function for it. It never divides by zero, and it turns the angle by π where re is negative.</source>
        <translation>ONNX hat kein Atan2, daher hat dieses Modell eine Funktion dafür. Sie teilt nie durch null und dreht den Winkel um π, wo re negativ ist.</translation>
    </message>
    <message>
        <source>Drag from the dot under Atan2 onto the input of the Identity node.</source>
        <translation>Ziehen Sie vom Punkt unter Atan2 auf die Eingabe des Identity-Knotens.</translation>
    </message>
    <message>
        <source>Hypot, Atan2 and Inverse are **functions**: small graphs that are stored in the model, and used like operators.</source>
        <translation>Hypot, Atan2 und Inverse sind **Funktionen**: kleine Graphen, die im Modell gespeichert sind und wie Operatoren verwendet werden.</translation>
    </message>
    <message>
        <source>Double-click Atan2 to look inside.</source>
        <translation>Doppelklicken Sie auf Atan2, um hineinzuschauen.</translation>
    </message>
    <message>
        <source>Its edges show their values when clicked, as those outside do.</source>
        <translation>Die Kanten darin zeigen beim Anklicken ihre Werte, genau wie die außerhalb.</translation>
    </message>
    <message>
        <source>If and Loop</source>
        <translation>If und Loop</translation>
    </message>
    <message>
        <source>Graphs inside nodes.</source>
        <translation>Graphen in Knoten.</translation>
    </message>
    <message>
        <source>A graph has no cycles and no jumps. To repeat something, a **Loop** node holds a graph of its own, its **body**, and runs that again and again.</source>
        <translation>Ein Graph hat keine Zyklen und keine Sprünge. Um etwas zu wiederholen, enthält ein **Loop**-Knoten einen eigenen Graphen, seinen **Rumpf** (body), und führt ihn immer wieder aus.</translation>
    </message>
    <message>
        <source>Click the row **body** of the Loop node.</source>
        <translation>Klicken Sie auf die Zeile **body** des Loop-Knotens.</translation>
    </message>
    <message>
        <source>The body gets the number of the turn, a condition and the values carried over. It gives the condition and those values back.</source>
        <translation>Der Rumpf erhält die Nummer des Durchlaufs, eine Bedingung und die mitgeführten Werte. Er gibt die Bedingung und diese Werte zurück.</translation>
    </message>
    <message>
        <source>x = [0.5, 1] comes in as so_far. Whatever a turn gives out as doubled is the next turn&apos;s so_far.</source>
        <translation>x = [0.5, 1] kommt als so_far herein. Was ein Durchlauf als doubled ausgibt, ist das so_far des nächsten.</translation>
    </message>
    <message>
        <source>Click the output doubled.</source>
        <translation>Klicken Sie auf die Ausgabe doubled.</translation>
    </message>
    <message>
        <source>An **If** node holds two graphs, and runs one of them. Branches have no inputs: they read values from outside by name, which the dashed edges show.</source>
        <translation>Ein **If**-Knoten enthält zwei Graphen und führt einen davon aus. Zweige haben keine Eingaben: Sie lesen Werte von außen über deren Namen, was die gestrichelten Kanten zeigen.</translation>
    </message>
    <message>
        <source>Go back with **Main graph** above the canvas, and click the row **then_branch** of the If node.</source>
        <translation>Gehen Sie mit **Hauptgraph** über der Arbeitsfläche zurück, und klicken Sie auf die Zeile **then_branch** des If-Knotens.</translation>
    </message>
    <message>
        <source>This branch scales the vector down if its largest element is over 10.</source>
        <translation>Dieser Zweig skaliert den Vektor herunter, wenn sein größtes Element über 10 liegt.</translation>
    </message>
    <message>
        <source>Click the output shrunk.</source>
        <translation>Klicken Sie auf die Ausgabe shrunk.</translation>
    </message>
    <message>
        <source>It has no value: the branch that is not taken is never computed. Where, unlike If, computes both sides.</source>
        <translation>Sie hat keinen Wert: Der nicht genommene Zweig wird nie berechnet. Where berechnet, anders als If, beide Seiten.</translation>
    </message>
    <message>
        <source>A Loop ends after so many turns, or when its condition turns false.</source>
        <translation>Ein Loop endet nach einer bestimmten Zahl von Durchläufen oder wenn seine Bedingung falsch wird.</translation>
    </message>
    <message>
        <source>Go back to the main graph, double-click the row of times, and make it 4.</source>
        <translation>Gehen Sie zurück zum Hauptgraphen, doppelklicken Sie auf die Zeile von times, und setzen Sie den Wert auf 4.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Backpropagation</translation>
    </message>
    <message>
        <source>Double-click the row of w, and make it 0.8. Then close its window.</source>
        <translation>Doppelklicken Sie auf die Zeile von w, und setzen Sie den Wert auf 0.8. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>Ridge against Lasso</source>
        <translation>Ridge gegen Lasso</translation>
    </message>
    <message>
        <source>L2 shrinks all weights, and L1 drops the weak ones.</source>
        <translation>L2 schrumpft alle Gewichte, L1 streicht die schwachen.</translation>
    </message>
    <message>
        <source>Four samples have three features. The labels are 3 times the first, plus 0.4 and 0.2 times the others: one strong cause and two weak ones.</source>
        <translation>Vier Samples haben drei Merkmale. Die Labels sind das 3-Fache des ersten plus das 0.4- und 0.2-Fache der anderen: eine starke Ursache und zwei schwache.</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the squared error.</source>
        <translation>Klicken Sie auf **Verlust hinzufügen…**, und übernehmen Sie den quadratischen Fehler.</translation>
    </message>
    <message>
        <source>**Ridge** adds β Σ w². Its pull fades as a weight nears 0.</source>
        <translation>**Ridge** addiert β Σ w². Sein Zug lässt nach, wenn sich ein Gewicht 0 nähert.</translation>
    </message>
    <message>
        <source>Click the row of W, and add a penalty with an L2 coefficient of 4.</source>
        <translation>Klicken Sie auf die Zeile von W, und fügen Sie einen Strafterm mit einem L2-Koeffizienten von 4 hinzu.</translation>
    </message>
    <message>
        <source>The loss now has two terms, which pull against each other.</source>
        <translation>Der Verlust hat jetzt zwei Terme, die gegeneinander ziehen.</translation>
    </message>
    <message>
        <source>**Lasso** adds α Σ |w|. Its pull stays the same all the way to 0.</source>
        <translation>**Lasso** addiert α Σ |w|. Sein Zug bleibt bis hin zur 0 gleich.</translation>
    </message>
    <message>
        <source>Undo twice. Then add a penalty on W with an L1 coefficient of 4, and an L2 coefficient of 0.</source>
        <translation>Machen Sie zweimal rückgängig. Fügen Sie dann einen Strafterm auf W hinzu, mit einem L1-Koeffizienten von 4 und einem L2-Koeffizienten von 0.</translation>
    </message>
    <message>
        <source>Watch the histogram of W this time.</source>
        <translation>Beobachten Sie diesmal das Histogramm von W.</translation>
    </message>
    <message>
        <source>The Train panel takes its data from the Run panel, and its result becomes a step of the history.</source>
        <translation>Der Trainingsbereich nimmt seine Daten aus dem Ausführungsbereich, und sein Ergebnis wird ein Schritt im Verlauf.</translation>
    </message>
    <message>
        <source>Press **Start**.</source>
        <translation>Drücken Sie **Start**.</translation>
    </message>
    <message>
        <source>A graph is nodes, joined by the names of values. Inputs come from the caller, initializers from the file, and the opset fixes what each operator means.</source>
        <translation>Ein Graph besteht aus Knoten, verbunden durch die Namen von Werten. Eingaben kommen vom Aufrufer, Initialisierer aus der Datei, und das Opset legt fest, was jeder Operator bedeutet.</translation>
    </message>
    <message>
        <source>An edge is the line between two cards.</source>
        <translation>Eine Kante ist die Linie zwischen zwei Karten.</translation>
    </message>
    <message>
        <source>The Run panel shows it: for x = {{x}}, it is {{product}}. Rest the pointer on the edge to read where its shape comes from.</source>
        <translation>Der Bereich Ausführen zeigt ihn: Für x = {{x}} ist er {{product}}. Lassen Sie den Zeiger auf der Kante ruhen, um zu lesen, woher ihre Form kommt.</translation>
    </message>
    <message>
        <source>The model ran again at once, and y went from {{before:y}} to {{y}}. Ctrl+Z undoes any edit.</source>
        <translation>Das Modell lief sofort wieder, und y ging von {{before:y}} auf {{y}}. Strg+Z macht jede Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Relu turned {{shifted}} into {{y}}. Shift+F8 steps back.</source>
        <translation>Relu hat aus {{shifted}} {{y}} gemacht. Umschalt+F8 geht zurück.</translation>
    </message>
    <message>
        <source>Click the empty canvas, so that the Inspector shows the model. Double-click the number beside ai.onnx there, and make it 22.</source>
        <translation>Klicken Sie auf die leere Fläche, damit der Inspektor das Modell zeigt. Doppelklicken Sie dort auf die Zahl neben ai.onnx, und machen Sie 22 daraus.</translation>
    </message>
    <message>
        <source>What a convolution does</source>
        <translation>Was eine Faltung tut</translation>
    </message>
    <message>
        <source>A small kernel slides over a picture.</source>
        <translation>Ein kleiner Kernel gleitet über ein Bild.</translation>
    </message>
    <message>
        <source>A convolution looks for one small pattern everywhere in the picture. Pooling shrinks the grid, so later layers see larger patterns.</source>
        <translation>Eine Faltung sucht überall im Bild nach einem kleinen Muster. Pooling verkleinert das Gitter, sodass spätere Schichten größere Muster sehen.</translation>
    </message>
    <message>
        <source>A picture is a grid of numbers: here 0 for black and 1 for white. This one shows a white square. Each node turns it into another grid.</source>
        <translation>Ein Bild ist ein Gitter aus Zahlen: hier 0 für Schwarz und 1 für Weiß. Dieses zeigt ein weißes Quadrat. Jeder Knoten macht daraus ein anderes Gitter.</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Outputs**.</source>
        <translation>Ändern Sie im Bereich Ausführen **Kein Overlay** zu **Ausgaben**.</translation>
    </message>
    <message>
        <source>Each card now shows what it gives. Conv has marked the left side of the square red, for positive, and the right side blue.</source>
        <translation>Jede Karte zeigt nun, was sie liefert. Conv hat die linke Seite des Quadrats rot markiert, für positiv, und die rechte blau.</translation>
    </message>
    <message>
        <source>**Conv** lays a small **kernel** on a patch of the picture, multiplies the numbers that meet, and adds them up. It does so at every position, with the same kernel.</source>
        <translation>**Conv** legt einen kleinen **Kernel** auf einen Ausschnitt des Bildes, multipliziert die Zahlen, die aufeinandertreffen, und addiert sie. Das tut es an jeder Position, mit demselben Kernel.</translation>
    </message>
    <message>
        <source>Right-click Conv, and choose **Where did this number come from?**</source>
        <translation>Klicken Sie rechts auf Conv, und wählen Sie **Woher kommt diese Zahl?**</translation>
    </message>
    <message>
        <source>The Origin panel shows patch × kernel: {{origin:terms}} products add up to {{origin:number}}. This kernel answers where the right is brighter than the left. Click other pixels in the left picture there.</source>
        <translation>Der Bereich Herkunft zeigt Ausschnitt × Kernel: {{origin:terms}} Produkte ergeben zusammen {{origin:number}}. Dieser Kernel antwortet, wo es rechts heller ist als links. Klicken Sie dort im linken Bild auf andere Pixel.</translation>
    </message>
    <message>
        <source>**Relu** drops the negative answers, and **MaxPool** keeps the largest of each 2×2. So each later number sees more of the picture. That part is its **receptive field**.</source>
        <translation>**Relu** verwirft die negativen Antworten, und **MaxPool** behält das Größte aus jedem 2×2. So sieht jede spätere Zahl mehr vom Bild. Dieser Teil ist ihr **rezeptives Feld**.</translation>
    </message>
    <message>
        <source>Click MaxPool.</source>
        <translation>Klicken Sie auf MaxPool.</translation>
    </message>
    <message>
        <source>If the Origin panel is not in front, right-click MaxPool and choose **Where did this number come from?**</source>
        <translation>Wenn der Bereich Herkunft nicht vorn ist, klicken Sie rechts auf MaxPool und wählen Sie **Woher kommt diese Zahl?**</translation>
    </message>
    <message>
        <source>{{origin:field}} It is framed in the right picture. In a deep network it grows until it covers everything.</source>
        <translation>{{origin:field}} Es ist im rechten Bild umrahmt. In einem tiefen Netz wächst es, bis es alles bedeckt.</translation>
    </message>
    <message>
        <source>The kernel must fit inside the picture, so the result has the shape {{shape:edges}}. **Padding** adds a border of zeros first.</source>
        <translation>Der Kernel muss ins Bild passen, daher hat das Ergebnis die Form {{shape:edges}}. **Padding** fügt vorher einen Rand aus Nullen hinzu.</translation>
    </message>
    <message>
        <source>Click Conv. In the Inspector, double-click beside **pads**, and type 1, 1, 1, 1.</source>
        <translation>Klicken Sie auf Conv. Doppelklicken Sie im Inspektor neben **pads**, und tippen Sie 1, 1, 1, 1.</translation>
    </message>
    <message>
        <source>The result is now as large as the picture. A real network has hundreds of kernels, and training finds their numbers.</source>
        <translation>Das Ergebnis ist nun so groß wie das Bild. Ein echtes Netz hat Hunderte Kernel, und das Training findet ihre Zahlen.</translation>
    </message>
    <message>
        <source>A loss turns errors into one number. Sample weights say which errors matter more, and penalties say which weights are preferred.</source>
        <translation>Ein Verlust macht aus Fehlern eine Zahl. Beispielgewichte sagen, welche Fehler mehr zählen, und Strafterme, welche Gewichte bevorzugt werden.</translation>
    </message>
    <message>
        <source>For three samples this model predicts {{Y}}. The right answers, the **labels**, are −1, −2 and −3. A **loss** turns the errors into one number, which training makes small.</source>
        <translation>Für drei Beispiele sagt dieses Modell {{Y}} voraus. Die richtigen Antworten, die **Labels**, sind −1, −2 und −3. Ein **Verlust** macht aus den Fehlern eine Zahl, die das Training klein macht.</translation>
    </message>
    <message>
        <source>The squares of the three errors add up to {{loss}}. The loss is made of ordinary nodes, and the labels are one more input.</source>
        <translation>Die Quadrate der drei Fehler ergeben zusammen {{loss}}. Der Verlust besteht aus gewöhnlichen Knoten, und die Labels sind eine weitere Eingabe.</translation>
    </message>
    <message>
        <source>Press **Add loss…** again. On its last tab, turn on the sample weights.</source>
        <translation>Drücken Sie noch einmal **Verlust hinzufügen…**. Schalten Sie auf dem letzten Reiter die Beispielgewichte ein.</translation>
    </message>
    <message>
        <source>If you have added it without them, undo that and add it again.</source>
        <translation>Wenn Sie ihn ohne sie hinzugefügt haben, machen Sie das rückgängig, und fügen Sie ihn noch einmal hinzu.</translation>
    </message>
    <message>
        <source>The loss is now {{loss}}. With the weights {{weight}}, an error on the last sample costs the most.</source>
        <translation>Der Verlust ist nun {{loss}}. Mit den Gewichten {{weight}} kostet ein Fehler beim letzten Beispiel am meisten.</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}: by β = {{l2:W}} times the squares of W = {{W}}.</source>
        <translation>Der Verlust stieg von {{before:loss}} auf {{loss}}: um β = {{l2:W}} mal die Quadrate von W = {{W}}.</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}, with α = {{l1:W}}. A linear model with L2 is called ridge, with L1 lasso, and with both elastic net.</source>
        <translation>Der Verlust stieg von {{before:loss}} auf {{loss}}, mit α = {{l1:W}}. Ein lineares Modell mit L2 heißt Ridge, mit L1 Lasso und mit beiden Elastic Net.</translation>
    </message>
    <message>
        <source>Values flow down, and gradients flow up.</source>
        <translation>Werte fließen hinab, und Gradienten hinauf.</translation>
    </message>
    <message>
        <source>Values flow down the graph, and gradients flow up. Each node multiplies the gradient by its own slope. Training then moves each weight against its gradient.</source>
        <translation>Werte fließen den Graphen hinab, und Gradienten hinauf. Jeder Knoten multipliziert den Gradienten mit seiner eigenen Steigung. Das Training bewegt dann jedes Gewicht gegen seinen Gradienten.</translation>
    </message>
    <message>
        <source>This model computes y = x·w and loss = (y − label)². With x = {{x}}, w = {{w}} and label = {{label}}, the loss is {{loss}}. A value&apos;s **gradient** says how fast the loss grows with it.</source>
        <translation>Dieses Modell berechnet y = x·w und loss = (y − label)². Mit x = {{x}}, w = {{w}} und label = {{label}} ist der Verlust {{loss}}. Der **Gradient** eines Werts sagt, wie schnell der Verlust mit ihm wächst.</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Backpropagation**.</source>
        <translation>Ändern Sie im Bereich Ausführen **Kein Overlay** zu **Backpropagation**.</translation>
    </message>
    <message>
        <source>Each edge shows its value going down ↓ and its gradient going up ↑. The gradients start at the bottom with 1, since the loss grows as fast as itself.</source>
        <translation>Jede Kante zeigt ihren Wert auf dem Weg hinab ↓ und ihren Gradienten auf dem Weg hinauf ↑. Die Gradienten beginnen unten mit 1, da der Verlust so schnell wächst wie er selbst.</translation>
    </message>
    <message>
        <source>Each node takes the gradient that arrives from below, multiplies it by its own slope, and hands it up. That is the **chain rule**, and each card shows it.</source>
        <translation>Jeder Knoten nimmt den Gradienten, der von unten kommt, multipliziert ihn mit seiner eigenen Steigung und reicht ihn hinauf. Das ist die **Kettenregel**, und jede Karte zeigt sie.</translation>
    </message>
    <message>
        <source>Click the Pow node, which squares the error.</source>
        <translation>Klicken Sie auf den Pow-Knoten, der den Fehler quadriert.</translation>
    </message>
    <message>
        <source>The slope of a square is twice its input, and the error is {{error}}. So Pow hands up {{gradient:error}}. Sub has the slope 1 for y, and passes that on.</source>
        <translation>Die Steigung eines Quadrats ist das Doppelte seiner Eingabe, und der Fehler ist {{error}}. Also reicht Pow {{gradient:error}} hinauf. Sub hat für y die Steigung 1 und gibt das weiter.</translation>
    </message>
    <message>
        <source>A product has two inputs, and so two slopes. The slope for one factor is the other factor.</source>
        <translation>Ein Produkt hat zwei Eingaben und daher zwei Steigungen. Die Steigung für einen Faktor ist der andere Faktor.</translation>
    </message>
    <message>
        <source>Click the Mul node.</source>
        <translation>Klicken Sie auf den Mul-Knoten.</translation>
    </message>
    <message>
        <source>The gradient {{gradient:y}} arrives, and x is {{x}}. So the gradient of w is {{gradient:w}}.</source>
        <translation>Der Gradient {{gradient:y}} kommt an, und x ist {{x}}. Also ist der Gradient von w {{gradient:w}}.</translation>
    </message>
    <message>
        <source>Training takes a small step against the gradient. With a learning rate of 0.05, the new w is 2 − 0.05 × 24 = 0.8.</source>
        <translation>Das Training macht einen kleinen Schritt gegen den Gradienten. Mit einer Lernrate von 0.05 ist das neue w 2 − 0.05 × 24 = 0.8.</translation>
    </message>
    <message>
        <source>The loss fell from {{before:loss}} to {{loss}}, and the gradient of w to {{gradient:w}}. Training repeats this step.</source>
        <translation>Der Verlust fiel von {{before:loss}} auf {{loss}}, und der Gradient von w auf {{gradient:w}}. Das Training wiederholt diesen Schritt.</translation>
    </message>
    <message>
        <source>The backward pass is only arithmetic, so it can be a part of the model too.</source>
        <translation>Der Rückwärtsdurchlauf ist nur Rechnen, also kann auch er ein Teil des Modells sein.</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Add gradients…**, and accept.</source>
        <translation>Wählen Sie **Training ▸ Gradienten hinzufügen…**, und bestätigen Sie.</translation>
    </message>
    <message>
        <source>The violet nodes compute the new output w_grad = {{w_grad}}. Any runtime can run them.</source>
        <translation>Die violetten Knoten berechnen die neue Ausgabe w_grad = {{w_grad}}. Jede Runtime kann sie ausführen.</translation>
    </message>
    <message>
        <source>A classifier, overfitting and validation</source>
        <translation>Ein Klassifikator, Überanpassung und Validierung</translation>
    </message>
    <message>
        <source>Learning the rule, or learning by heart.</source>
        <translation>Die Regel lernen, oder auswendig lernen.</translation>
    </message>
    <message>
        <source>A large network can learn its training data by heart. Only held-out data shows that. A penalty, more data or an earlier stop helps. **Learn ▸ Playground** lets you try more.</source>
        <translation>Ein großes Netz kann seine Trainingsdaten auswendig lernen. Nur zurückgehaltene Daten zeigen das. Ein Strafterm, mehr Daten oder ein früherer Stopp helfen. Mit **Lernen ▸ Spielwiese** können Sie mehr ausprobieren.</translation>
    </message>
    <message>
        <source>A **classifier** tells blue points from orange ones. It trains on the solid points. The hollow ones are held out for **validation**: they show how it does on new points.</source>
        <translation>Ein **Klassifikator** unterscheidet blaue Punkte von orangen. Er trainiert auf den vollen Punkten. Die hohlen werden zur **Validierung** zurückgehalten: Sie zeigen, wie er bei neuen Punkten abschneidet.</translation>
    </message>
    <message>
        <source>In the Playground, press **Train**, and wait until it stops.</source>
        <translation>Drücken Sie in der Spielwiese **Trainieren**, und warten Sie, bis es anhält.</translation>
    </message>
    <message>
        <source>One layer can only draw a straight line. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones.</source>
        <translation>Eine Schicht kann nur eine Gerade ziehen. Sie liegt bei {{training:accuracy}} der Trainingspunkte richtig und bei {{validation:accuracy}} der hohlen.</translation>
    </message>
    <message>
        <source>A **hidden layer** draws a line with each of its neurons. The next layer combines those into curves.</source>
        <translation>Eine **verborgene Schicht** zieht mit jedem ihrer Neuronen eine Linie. Die nächste Schicht verbindet diese zu Kurven.</translation>
    </message>
    <message>
        <source>Press **+** beside Layers twice.</source>
        <translation>Drücken Sie zweimal **+** neben Schichten.</translation>
    </message>
    <message>
        <source>The cards show what each neuron answers, all over the plane. The weights are new and random.</source>
        <translation>Die Karten zeigen, was jedes Neuron antwortet, auf der ganzen Ebene. Die Gewichte sind neu und zufällig.</translation>
    </message>
    <message>
        <source>This network has more weights than there are training points.</source>
        <translation>Dieses Netz hat mehr Gewichte, als es Trainingspunkte gibt.</translation>
    </message>
    <message>
        <source>Press **Train**, and watch the two curves.</source>
        <translation>Drücken Sie **Trainieren**, und beobachten Sie die beiden Kurven.</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the training points, but only on {{validation:accuracy}} of the hollow ones. It has bent its boundary around the noise. That is **overfitting**.</source>
        <translation>Es liegt bei {{training:accuracy}} der Trainingspunkte richtig, aber nur bei {{validation:accuracy}} der hohlen. Es hat seine Grenze um das Rauschen gebogen. Das ist **Überanpassung**.</translation>
    </message>
    <message>
        <source>Sharp bends need large weights. A **penalty** on their size makes the bends costly.</source>
        <translation>Scharfe Biegungen brauchen große Gewichte. Ein **Strafterm** auf ihre Größe macht die Biegungen teuer.</translation>
    </message>
    <message>
        <source>Set Penalty to **L2**, and leave its coefficient at 0.01.</source>
        <translation>Stellen Sie Strafterm auf **L2**, und lassen Sie den Koeffizienten bei 0.01.</translation>
    </message>
    <message>
        <source>The loss now has a term for each matrix.</source>
        <translation>Der Verlust hat nun einen Term für jede Matrix.</translation>
    </message>
    <message>
        <source>The points and the layers are the same as before.</source>
        <translation>Die Punkte und die Schichten sind dieselben wie vorher.</translation>
    </message>
    <message>
        <source>Press **Train**.</source>
        <translation>Drücken Sie **Trainieren**.</translation>
    </message>
    <message>
        <source>The boundary is smoother. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones. Only the second number counts.</source>
        <translation>Die Grenze ist glatter. Es liegt bei {{training:accuracy}} der Trainingspunkte richtig und bei {{validation:accuracy}} der hohlen. Nur die zweite Zahl zählt.</translation>
    </message>
    <message>
        <source>L2 shrinks every weight by the same share. L1 takes the same amount from each, so the weak ones become 0.</source>
        <translation>L2 verkleinert jedes Gewicht um denselben Anteil. L1 nimmt jedem denselben Betrag, sodass die schwachen 0 werden.</translation>
    </message>
    <message>
        <source>The loss is 0, apart from rounding, since W = {{W}} is right already.</source>
        <translation>Der Verlust ist 0, bis auf Rundung, da W = {{W}} schon stimmt.</translation>
    </message>
    <message>
        <source>Undo the penalty with Ctrl+Z, and add it again.</source>
        <translation>Machen Sie den Strafterm mit Strg+Z rückgängig, und fügen Sie ihn noch einmal hinzu.</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. All have shrunk by about the same share, and none is 0.</source>
        <translation>W ging von {{before:W}} auf {{W}}. Alle sind um etwa denselben Anteil geschrumpft, und keines ist 0.</translation>
    </message>
    <message>
        <source>The loss should have no L2 term.</source>
        <translation>Der Verlust sollte keinen L2-Term haben.</translation>
    </message>
    <message>
        <source>The earlier run will stay in the plot, as a gray curve.</source>
        <translation>Der frühere Lauf bleibt im Diagramm, als graue Kurve.</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. The strong cause has lost little, and the weak ones are all but gone.</source>
        <translation>W ging von {{before:W}} auf {{W}}. Die starke Ursache hat wenig verloren, und die schwachen sind fast verschwunden.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>How a word looks at other words.</source>
        <translation>Wie ein Wort auf andere Wörter schaut.</translation>
    </message>
    <message>
        <source>Queries are matched with keys, Softmax makes weights of the matches, and the weights mix the values. A transformer does this with many heads in each of its layers.</source>
        <translation>Queries werden mit Keys verglichen, Softmax macht aus den Übereinstimmungen Gewichte, und die Gewichte mischen die Values. Ein Transformer tut das mit vielen Köpfen in jeder seiner Schichten.</translation>
    </message>
    <message>
        <source>The text is “the cat slept until it”. To know what “it” means, that word must look at the others. **Attention** gives each word a **query**, which says what it seeks, and a **key**, which says what it offers.</source>
        <translation>Der Text ist „the cat slept until it“. Um zu wissen, was „it“ bedeutet, muss dieses Wort auf die anderen schauen. **Attention** gibt jedem Wort eine **Query**, die sagt, was es sucht, und einen **Key**, der sagt, was es bietet.</translation>
    </message>
    <message>
        <source>Click the edge of the queries.</source>
        <translation>Klicken Sie auf die Kante der Queries.</translation>
    </message>
    <message>
        <source>The queries of the five words are {{queries}}, and their keys {{keys}}. Here only a pronoun seeks something, and only an animal offers it.</source>
        <translation>Die Queries der fünf Wörter sind {{queries}}, und ihre Keys {{keys}}. Hier sucht nur ein Pronomen etwas, und nur ein Tier bietet es.</translation>
    </message>
    <message>
        <source>Each query is multiplied by each key. **Softmax** turns each word&apos;s matches into weights that add up to 1.</source>
        <translation>Jede Query wird mit jedem Key multipliziert. **Softmax** macht aus den Übereinstimmungen jedes Worts Gewichte, die zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>Right-click Softmax, and choose **Where did this number come from?**</source>
        <translation>Klicken Sie rechts auf Softmax, und wählen Sie **Woher kommt diese Zahl?**</translation>
    </message>
    <message>
        <source>The picture has a row for each word. The last row, of “it”, has the matches {{matches[0, 4]}}, and so the weights {{weights[0, 4]}}. Most go to “cat”.</source>
        <translation>Das Bild hat eine Zeile je Wort. Die letzte Zeile, von „it“, hat die Übereinstimmungen {{matches[0, 4]}} und daher die Gewichte {{weights[0, 4]}}. Das meiste geht an „cat“.</translation>
    </message>
    <message>
        <source>Each word also has a **value**, which it passes on. Here that is a score for cat and one for dog. A word gets all values, mixed by its weights.</source>
        <translation>Jedes Wort hat auch einen **Value**, den es weitergibt. Hier ist das ein Score für cat und einer für dog. Ein Wort bekommt alle Values, gemischt nach seinen Gewichten.</translation>
    </message>
    <message>
        <source>Click the MatMul below Softmax.</source>
        <translation>Klicken Sie auf das MatMul unter Softmax.</translation>
    </message>
    <message>
        <source>For “it”, the mix is {{mixed[0, 4]}}. So the model answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>Für „it“ ist die Mischung {{mixed[0, 4]}}. Also antwortet das Modell {{answer:label}}, mit {{answer:probability}}.</translation>
    </message>
    <message>
        <source>The matrices Wq, Wk and Wv make the queries, keys and values. In a real model they are trained.</source>
        <translation>Die Matrizen Wq, Wk und Wv erzeugen die Queries, Keys und Values. In einem echten Modell werden sie trainiert.</translation>
    </message>
    <message>
        <source>Double-click the row of Wq, and change the 4 to 0. Then close its window.</source>
        <translation>Doppelklicken Sie auf die Zeile von Wq, und ändern Sie die 4 in 0. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>Now “it” seeks nothing, so its weights are {{weights[0, 4]}}. The answer cat has fallen to {{answer:0}}.</source>
        <translation>Nun sucht „it“ nichts, daher sind seine Gewichte {{weights[0, 4]}}. Die Antwort cat ist auf {{answer:0}} gefallen.</translation>
    </message>
    <message>
        <source>Why this answer?</source>
        <translation>Warum diese Antwort?</translation>
    </message>
    <message>
        <source>Heat maps, and what if.</source>
        <translation>Heatmaps, und was wäre, wenn.</translation>
    </message>
    <message>
        <source>A heat map shows what speaks for one class. Painting over the input and switching off a channel test whether that is so. Both work on your own models.</source>
        <translation>Eine Heatmap zeigt, was für eine Klasse spricht. Die Eingabe zu übermalen und einen Kanal abzuschalten prüft, ob das stimmt. Beides geht mit Ihren eigenen Modellen.</translation>
    </message>
    <message>
        <source>This small network has learned to tell boxes, crosses and plus signs apart. This picture has a cross and a plus, and it answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>Dieses kleine Netz hat gelernt, Kästen, Kreuze und Pluszeichen zu unterscheiden. Dieses Bild hat ein Kreuz und ein Plus, und es antwortet {{answer:label}}, mit {{answer:probability}}.</translation>
    </message>
    <message>
        <source>In the Run panel, click the bar of **cross**.</source>
        <translation>Klicken Sie im Bereich Ausführen auf den Balken von **cross**.</translation>
    </message>
    <message>
        <source>The heat map shows which places raise the score of cross. The method, **Grad-CAM**, weighs the last convolution&apos;s channels by their gradients.</source>
        <translation>Die Heatmap zeigt, welche Stellen den Score von cross erhöhen. Die Methode, **Grad-CAM**, gewichtet die Kanäle der letzten Faltung mit ihren Gradienten.</translation>
    </message>
    <message>
        <source>An explanation is always of one class.</source>
        <translation>Eine Erklärung gilt immer einer Klasse.</translation>
    </message>
    <message>
        <source>Click the bar of **plus**.</source>
        <translation>Klicken Sie auf den Balken von **plus**.</translation>
    </message>
    <message>
        <source>The picture is the same, but the heat has moved to the other shape.</source>
        <translation>Das Bild ist dasselbe, aber die Wärme ist zur anderen Form gewandert.</translation>
    </message>
    <message>
        <source>A heat map is only a claim. You can test it by hiding what it points at.</source>
        <translation>Eine Heatmap ist nur eine Behauptung. Sie können sie prüfen, indem Sie verdecken, worauf sie zeigt.</translation>
    </message>
    <message>
        <source>Drag the mouse over the cross in the picture, until it is covered.</source>
        <translation>Ziehen Sie die Maus über das Kreuz im Bild, bis es bedeckt ist.</translation>
    </message>
    <message>
        <source>The probability of cross went from {{answer:1}} to {{what_if:1}}. Paint on, and watch the bars.</source>
        <translation>Die Wahrscheinlichkeit von cross ging von {{answer:1}} auf {{what_if:1}}. Malen Sie weiter, und beobachten Sie die Balken.</translation>
    </message>
    <message>
        <source>You can hide a part of the model too. Each channel of the last Relu looks for one pattern. The model itself stays as it is.</source>
        <translation>Sie können auch einen Teil des Modells verdecken. Jeder Kanal des letzten Relu sucht nach einem Muster. Das Modell selbst bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Close **What if**, to take the paint away. Right-click that Relu, and choose **What if it were off?** Then, under What if, step from All of it to **Channel 2**.</source>
        <translation>Schließen Sie **Was wäre, wenn**, um die Farbe zu entfernen. Klicken Sie rechts auf dieses Relu, und wählen Sie **Was, wenn es aus wäre?** Gehen Sie dann unter Was wäre, wenn von Alles zu **Kanal 2**.</translation>
    </message>
    <message>
        <source>Without it, the answer is {{what_if:label}}, with {{what_if:probability}}. Step through the other channels to find those that matter.</source>
        <translation>Ohne ihn ist die Antwort {{what_if:label}}, mit {{what_if:probability}}. Gehen Sie die anderen Kanäle durch, um die zu finden, auf die es ankommt.</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Feinabstimmung</translation>
    </message>
    <message>
        <source>Teach a trained model new classes.</source>
        <translation>Einem trainierten Modell neue Klassen beibringen.</translation>
    </message>
    <message>
        <source>Fine-tuning keeps what a model has learned, and trains a new head on a little data. For your own models, **Fine-tune…** does these steps in one dialog.</source>
        <translation>Die Feinabstimmung behält, was ein Modell gelernt hat, und trainiert einen neuen Kopf mit wenigen Daten. Für Ihre eigenen Modelle erledigt **Feinabstimmen…** diese Schritte in einem Dialog.</translation>
    </message>
    <message>
        <source>This network knows boxes, crosses and plus signs. The new data has 50 pictures of arrows and ladders.</source>
        <translation>Dieses Netz kennt Kästen, Kreuze und Pluszeichen. Die neuen Daten haben 50 Bilder von Pfeilen und Leitern.</translation>
    </message>
    <message>
        <source>In the Run panel, press **›** to see the next picture.</source>
        <translation>Drücken Sie im Bereich Ausführen **›**, um das nächste Bild zu sehen.</translation>
    </message>
    <message>
        <source>For this arrow it answers {{answer:label}}, with {{answer:probability}}. A classifier can only answer with the classes that it has.</source>
        <translation>Für diesen Pfeil antwortet es {{answer:label}}, mit {{answer:probability}}. Ein Klassifikator kann nur mit den Klassen antworten, die er hat.</translation>
    </message>
    <message>
        <source>Its convolutions find strokes and corners, which serve any shape. Only the last layer, the **head**, is tied to the old classes.</source>
        <translation>Seine Faltungen finden Striche und Ecken, die jeder Form dienen. Nur die letzte Schicht, der **Kopf**, ist an die alten Klassen gebunden.</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Replace the head…**, enter 2 classes, and accept.</source>
        <translation>Wählen Sie **Training ▸ Kopf ersetzen…**, geben Sie 2 Klassen ein, und bestätigen Sie.</translation>
    </message>
    <message>
        <source>The new head is random. A green dot marks its weights as trainable. All others are **frozen**, and keep what they have learned.</source>
        <translation>Der neue Kopf ist zufällig. Ein grüner Punkt markiert seine Gewichte als trainierbar. Alle anderen sind **eingefroren** und behalten, was sie gelernt haben.</translation>
    </message>
    <message>
        <source>Training needs a loss. For classes that is the **cross-entropy**, which is small when the right class gets a high probability.</source>
        <translation>Das Training braucht einen Verlust. Für Klassen ist das die **Kreuzentropie**, die klein ist, wenn die richtige Klasse eine hohe Wahrscheinlichkeit bekommt.</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the cross-entropy.</source>
        <translation>Drücken Sie **Verlust hinzufügen…**, und bestätigen Sie die Kreuzentropie.</translation>
    </message>
    <message>
        <source>The labels come from the names of the pictures&apos; folders.</source>
        <translation>Die Labels kommen aus den Namen der Ordner der Bilder.</translation>
    </message>
    <message>
        <source>Only the head&apos;s few weights are trained, so a few pictures are enough.</source>
        <translation>Nur die wenigen Gewichte des Kopfes werden trainiert, daher genügen wenige Bilder.</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the pictures that it trained on. The convolutions have not changed at all.</source>
        <translation>Es liegt bei {{training:accuracy}} der Bilder richtig, mit denen es trainiert hat. Die Faltungen haben sich gar nicht geändert.</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Numbers in 8 bits, and what they lose.</source>
        <translation>Zahlen in 8 Bit, und was sie verlieren.</translation>
    </message>
    <message>
        <source>Quantization makes a model four times smaller, and often faster. Too large a scale rounds coarsely, and too small a one clips. So it is calibrated on real data.</source>
        <translation>Quantisierung macht ein Modell viermal kleiner und oft schneller. Eine zu große Skala rundet grob, und eine zu kleine schneidet ab. Darum wird sie mit echten Daten kalibriert.</translation>
    </message>
    <message>
        <source>A float takes 32 bits. **Quantization** stores it in 8, as a whole number from −128 to 127: x divided by a **scale**, and rounded. Here x is {{x}}, and the scale {{scale}}.</source>
        <translation>Eine Gleitkommazahl braucht 32 Bit. **Quantisierung** speichert sie in 8, als ganze Zahl von −128 bis 127: x geteilt durch eine **Skala**, und gerundet. Hier ist x {{x}} und die Skala {{scale}}.</translation>
    </message>
    <message>
        <source>Click the output levels.</source>
        <translation>Klicken Sie auf die Ausgabe levels.</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. Times the scale, they give {{restored}}. The largest error is {{error}}.</source>
        <translation>Die Stufen sind {{levels}}. Mal die Skala ergeben sie {{restored}}. Der größte Fehler ist {{error}}.</translation>
    </message>
    <message>
        <source>The scale is the distance between two levels, so rounding is off by at most half of it. A smaller scale should be better.</source>
        <translation>Die Skala ist der Abstand zweier Stufen, also liegt das Runden um höchstens die Hälfte davon daneben. Eine kleinere Skala sollte besser sein.</translation>
    </message>
    <message>
        <source>Double-click a row of scale, and make it 0.01. Then close its window.</source>
        <translation>Doppelklicken Sie auf eine Zeile von scale, und machen Sie 0.01 daraus. Schließen Sie dann das Fenster.</translation>
    </message>
    <message>
        <source>The result is {{restored}}. The small numbers are exact now, but the largest error went from {{before:error}} to {{error}}.</source>
        <translation>Das Ergebnis ist {{restored}}. Die kleinen Zahlen sind nun exakt, aber der größte Fehler ging von {{before:error}} auf {{error}}.</translation>
    </message>
    <message>
        <source>Something has gone wrong with the largest number.</source>
        <translation>Mit der größten Zahl ist etwas schiefgegangen.</translation>
    </message>
    <message>
        <source>Right-click the output levels, and choose **Where did this number come from?**</source>
        <translation>Klicken Sie rechts auf die Ausgabe levels, und wählen Sie **Woher kommt diese Zahl?**</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. The last one would have to be larger than int8 allows, so it was **clipped**.</source>
        <translation>Die Stufen sind {{levels}}. Die letzte müsste größer sein, als int8 erlaubt, also wurde sie **abgeschnitten**.</translation>
    </message>
    <message>
        <source>The best scale is the smallest that clips nothing: the largest number divided by 127. Finding it from real inputs is called **calibration**.</source>
        <translation>Die beste Skala ist die kleinste, die nichts abschneidet: die größte Zahl geteilt durch 127. Sie aus echten Eingaben zu finden heißt **Kalibrierung**.</translation>
    </message>
    <message>
        <source>Make the scale 0.02, which is about 2.5 / 127.</source>
        <translation>Machen Sie die Skala 0.02, also etwa 2.5 / 127.</translation>
    </message>
    <message>
        <source>The largest error fell from {{before:error}} to {{error}}. One large number makes the steps coarse for all the others in its tensor.</source>
        <translation>Der größte Fehler fiel von {{before:error}} auf {{error}}. Eine große Zahl macht die Stufen für alle anderen in ihrem Tensor grob.</translation>
    </message>
    <message>
        <source>You have built a node, wired its inputs and given it an output. ONNX never converts types by itself, and attributes change the result&apos;s shape.</source>
        <translation>Sie haben einen Knoten gebaut, seine Eingänge verbunden und ihm eine Ausgabe gegeben. ONNX wandelt Typen nie von selbst um, und Attribute ändern die Form des Ergebnisses.</translation>
    </message>
    <message>
        <source>Rest the pointer on W, and a dot appears under it. Drag from there onto the node&apos;s input W.</source>
        <translation>Lassen Sie den Zeiger auf W ruhen, dann erscheint darunter ein Punkt. Ziehen Sie von dort auf den Eingang W des Knotens.</translation>
    </message>
    <message>
        <source>The dot appears when the pointer rests on a card.</source>
        <translation>Der Punkt erscheint, wenn der Zeiger auf einer Karte ruht.</translation>
    </message>
    <message>
        <source>The shape is {{shape:0}}, since (3 − 1) × stride 1 + kernel 3 = 5. The middle is {{0[0, 0, 2, 2]}}: all nine stamps cover it.</source>
        <translation>Die Form ist {{shape:0}}, denn (3 − 1) × Schrittweite 1 + Kernel 3 = 5. Die Mitte ist {{0[0, 0, 2, 2]}}: Alle neun Stempel bedecken sie.</translation>
    </message>
    <message>
        <source>The second channel is now the first plus {{B[1]}}.</source>
        <translation>Der zweite Kanal ist nun der erste plus {{B[1]}}.</translation>
    </message>
    <message>
        <source>A reduction combines the elements along its axes, and keepdims says whether those axes stay. With noop_with_empty_axes, only the combining is skipped.</source>
        <translation>Eine Reduktion fasst die Elemente entlang ihrer Achsen zusammen, und keepdims sagt, ob diese Achsen bleiben. Mit noop_with_empty_axes entfällt nur das Zusammenfassen.</translation>
    </message>
    <message>
        <source>A **reduction** combines the elements along some axes. Here x is {{x}}, and ReduceSum adds along axis {{axes}}, so within each row.</source>
        <translation>Eine **Reduktion** fasst die Elemente entlang einiger Achsen zusammen. Hier ist x {{x}}, und ReduceSum addiert entlang der Achse {{axes}}, also innerhalb jeder Zeile.</translation>
    </message>
    <message>
        <source>It is {{sums}}, of the shape {{shape:sums}}. The reduced axis is still there, with size 1.</source>
        <translation>Sie ist {{sums}}, von der Form {{shape:sums}}. Die reduzierte Achse ist noch da, mit Größe 1.</translation>
    </message>
    <message>
        <source>Now the columns are added up: {{sums}}.</source>
        <translation>Nun werden die Spalten addiert: {{sums}}.</translation>
    </message>
    <message>
        <source>ReduceSumSquare has no axes here. That means **all** axes, so it gives {{before:squares}}. The attribute **noop_with_empty_axes** makes it mean none. Do you expect x back?</source>
        <translation>ReduceSumSquare hat hier keine Achsen. Das bedeutet **alle** Achsen, also liefert es {{before:squares}}. Mit dem Attribut **noop_with_empty_axes** bedeutet es keine. Erwarten Sie x zurück?</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, choose **Edit ▸ Change the operator…**, and make it ReduceL1.</source>
        <translation>Klicken Sie auf ReduceSumSquare, wählen Sie **Bearbeiten ▸ Operator ändern…**, und machen Sie ReduceL1 daraus.</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv wants the channels first. Data with the channels last runs without an error and gives nonsense, unless a Transpose moves the elements.</source>
        <translation>Conv in ONNX will die Kanäle zuerst. Daten mit den Kanälen zuletzt laufen ohne Fehler und ergeben Unsinn, wenn kein Transpose die Elemente umstellt.</translation>
    </message>
    <message>
        <source>grey is the red plane: {{grey}}.</source>
        <translation>grey ist die rote Ebene: {{grey}}.</translation>
    </message>
    <message>
        <source>The same numbers are now read pixel by pixel, so red is every third: {{grey}}.</source>
        <translation>Dieselben Zahlen werden nun Pixel für Pixel gelesen, also ist jede dritte Rot: {{grey}}.</translation>
    </message>
    <message>
        <source>A spectrum is two real tensors. To fix a NaN, find the first one. Functions are small graphs that are used like operators.</source>
        <translation>Ein Spektrum sind zwei reelle Tensoren. Um ein NaN zu beheben, finden Sie das erste. Funktionen sind kleine Graphen, die wie Operatoren verwendet werden.</translation>
    </message>
    <message>
        <source>Click the lit edge, which carries the real part, re.</source>
        <translation>Klicken Sie auf die leuchtende Kante, die den Realteil trägt, re.</translation>
    </message>
    <message>
        <source>re is {{re}}, and im is {{im}}. ONNX&apos;s own DFT operator gives the same two parts, on a last axis of size 2.</source>
        <translation>re ist {{re}}, und im ist {{im}}. Der DFT-Operator von ONNX liefert dieselben zwei Teile, auf einer letzten Achse der Größe 2.</translation>
    </message>
    <message>
        <source>The signal is back, and the pin tells of the change. The second phase is {{phase[0, 1]}}, where Atan gave {{naive_phase[0, 1]}}.</source>
        <translation>Das Signal ist zurück, und der angeheftete Wert meldet die Änderung. Die zweite Phase ist {{phase[0, 1]}}, wo Atan {{naive_phase[0, 1]}} lieferte.</translation>
    </message>
    <message>
        <source>Loop and If hold graphs of their own. A body runs many times, and of two branches only one is computed.</source>
        <translation>Loop und If enthalten eigene Graphen. Ein Rumpf läuft viele Male, und von zwei Zweigen wird nur einer berechnet.</translation>
    </message>
    <message>
        <source>It was computed in each turn: {{doubled}}. The Loop gives out the last.</source>
        <translation>Er wurde in jedem Durchlauf berechnet: {{doubled}}. Die Loop gibt den letzten aus.</translation>
    </message>
    <message>
        <source>The largest element is {{largest}} at present.</source>
        <translation>Das größte Element ist zurzeit {{largest}}.</translation>
    </message>
    <message>
        <source>The Loop gives {{grown}}, so the other branch is taken, and y is {{y}}.</source>
        <translation>Die Loop liefert {{grown}}, also wird der andere Zweig genommen, und y ist {{y}}.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Tr</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>The .npz archive could not be created.</source>
        <translation>L’archive .npz n’a pas pu être assemblée.</translation>
    </message>
    <message>
        <source>A helper program sent an invalid message. It may belong to another version of Graft.</source>
        <translation>Un programme auxiliaire a envoyé un message incohérent&#xa0;; il est peut-être d’une autre version.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz n’a pas pu disposer une partie du graphe.</translation>
    </message>
    <message>
        <source>Its axis is not a constant.</source>
        <translation>Son axe est calculé.</translation>
    </message>
    <message>
        <source>Its input has no such axis.</source>
        <translation>Son entrée n’a pas cet axe.</translation>
    </message>
    <message>
        <source>The model has no outputs. Name a value with the option &apos;output&apos;.</source>
        <translation>Le modèle n’a pas de sortie. Indiquez une valeur avec l’option &apos;output&apos;.</translation>
    </message>
    <message>
        <source>There is no output %1. The outputs, numbered from 0, are %2.</source>
        <translation>Il n’y a pas de sortie %1. Numérotées à partir de 0, les sorties sont %2.</translation>
    </message>
    <message>
        <source>The model has several outputs: %1. Choose one with the option &apos;output&apos;.</source>
        <translation>Le modèle a plusieurs sorties&#xa0;: %1. Choisissez-en une avec l’option &apos;output&apos;.</translation>
    </message>
    <message>
        <source>%1 is not a usable library of custom operators: %2</source>
        <translation>%1 n’est pas une bibliothèque d’opérateurs personnalisés utilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>The ONNX library cannot parse the model.</source>
        <translation>La bibliothèque ONNX ne peut pas analyser le modèle.</translation>
    </message>
    <message>
        <source>The helper program was restarted, so the training cannot continue.</source>
        <translation>Le programme auxiliaire a redémarré, et l’entraînement est perdu.</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>Le modèle n’a pas de perte &apos;%1&apos;. Ajoutez-en d’abord une.</translation>
    </message>
    <message>
        <source>Line %1 contains a zero byte, so the file is either not text, or UTF-16 without a byte-order mark. %2</source>
        <translation>La ligne %1 contient un octet nul : le fichier n’est pas du texte, ou est en UTF-16 sans marque d’ordre des octets. %2</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2, so the file probably has a different encoding. %3</source>
        <translation>La ligne %1 n’est pas en %2 valide ; le fichier a sans doute un autre encodage. %3</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>Impossible de lire %1. %2</translation>
    </message>
    <message>
        <source>The model has no output with scores or numbers to evaluate.</source>
        <translation>Le modèle n’a aucune sortie de scores ou de nombres à évaluer.</translation>
    </message>
    <message>
        <source>The teacher has no output.</source>
        <translation>Le modèle enseignant n’a pas de sortie.</translation>
    </message>
    <message>
        <source>The teacher&apos;s output &apos;%1&apos; is %2, and &apos;%3&apos; is %4.</source>
        <translation>La sortie « %1 » de l’enseignant est %2, et « %3 » est %4.</translation>
    </message>
    <message>
        <source>The labels in &apos;%1&apos; would not fit flipped or cropped pictures.</source>
        <translation>Les étiquettes de &apos;%1&apos; ne conviendraient pas à des images retournées ou recadrées.</translation>
    </message>
    <message>
        <source>Flips and crops need a model with exactly one input for pictures.</source>
        <translation>Le retournement et le recadrage exigent un modèle ayant une seule entrée d&apos;images.</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no provider &apos;%1&apos;, only %2.</source>
        <translation>Cet ONNX Runtime n’a pas de fournisseur « %1 », seulement %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives no float value that could be switched off.</source>
        <translation>« %1 » ne donne aucune valeur flottante à désactiver.</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>Le modèle n’a pas de sortie flottante.</translation>
    </message>
    <message>
        <source>No output has a float score for each class.</source>
        <translation>Aucune sortie n’a de score flottant par classe.</translation>
    </message>
</context>
<context>
    <name>graft::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>graft::AnswerView</name>
    <message>
        <source>The picture as the model sees it</source>
        <translation>L’image telle que le modèle la voit</translation>
    </message>
    <message>
        <source>The model&apos;s picture</source>
        <translation>L’image du modèle</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>At 0, the most likely token is always taken. The higher it is, the more varied the text.</source>
        <translation>À 0, le jeton le plus probable est toujours choisi. Plus elle est élevée, plus le texte est varié.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>The outputs are features, with no classes, pictures or sound. Click Numbers to see them.</source>
        <translation>Les sorties sont des caractéristiques, sans classes, images ni son. Cliquez sur Nombres pour les voir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>Cliquez sur une ligne pour voir pourquoi.</translation>
    </message>
    <message>
        <source>Click one to see why, or paint over the picture.</source>
        <translation>Cliquez sur l’une pour voir pourquoi, ou peignez sur l’image.</translation>
    </message>
</context>
<context>
    <name>graft::AttributionView</name>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkPanel</name>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Before and now</source>
        <translation>Avant et maintenant</translation>
    </message>
    <message>
        <source>Color the graph by time</source>
        <translation>Colorer le graphe selon le temps</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>Les nœuds les plus lents</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Entrées…</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>Threads :</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Exécutions :</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Avant :</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Press Measure to see what the edits have gained.</source>
        <translation>Appuyez sur Mesurer pour voir ce que les modifications ont apporté.</translation>
    </message>
    <message>
        <source>Press Measure to time the model as it is deployed, with the runtime&apos;s optimizer on.</source>
        <translation>Appuyez sur Mesurer pour chronométrer le modèle tel qu’il est déployé, avec l’optimiseur du runtime.</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Une exécution prend %1.</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3.</source>
        <translation>%1 exécutions après %2 de chauffe, sur %3.</translation>
    </message>
    <message numerus="yes">
        <source>The accuracy is that on %n sample(s).</source>
        <translation>
            <numerusform>L’exactitude porte sur %n échantillon.</numerusform>
            <numerusform>L’exactitude porte sur %n échantillons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % en moins de</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % en moins de</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Pic de mémoire</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>It runs as %1.</source>
        <translation>Il s’exécute comme %1.</translation>
    </message>
    <message>
        <source>Fused with %1.</source>
        <translation>Fusionné avec %1.</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkRun</name>
    <message>
        <source>The accuracy was not measured. %1</source>
        <translation>L’exactitude n’a pas été mesurée. %1</translation>
    </message>
    <message>
        <source>Waiting until the model&apos;s own run is over…</source>
        <translation>En attente de la fin de l’exécution du modèle…</translation>
    </message>
    <message>
        <source>Measuring the accuracy… %1 %</source>
        <translation>Mesure de l’exactitude… %1 %</translation>
    </message>
    <message>
        <source>Measuring the speed… %1 %</source>
        <translation>Mesure de la vitesse… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>This graph is empty. Drag an operator here from the palette.</source>
        <translation>Ce graphe est vide. Faites-y glisser un opérateur depuis la palette.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
</context>
<context>
    <name>graft::CanvasInput</name>
    <message>
        <source>Double-click to fold.</source>
        <translation>Double-cliquez pour replier.</translation>
    </message>
    <message>
        <source>Double-click to unfold.</source>
        <translation>Double-cliquez pour déplier.</translation>
    </message>
    <message>
        <source>Click to go to the other end.</source>
        <translation>Cliquez pour aller à l’autre extrémité.</translation>
    </message>
    <message>
        <source>Passes through QuantizeLinear and DequantizeLinear.</source>
        <translation>Passe par QuantizeLinear et DequantizeLinear.</translation>
    </message>
    <message>
        <source>This edge also stands for other values. Unfold its ends to see them.</source>
        <translation>Cette arête représente aussi d’autres valeurs. Dépliez ses extrémités pour les voir.</translation>
    </message>
</context>
<context>
    <name>graft::ChannelGrid</name>
    <message>
        <source>Channels</source>
        <translation>Canaux</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>Tête %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Click one to enlarge it.</source>
        <translation>Cliquez pour agrandir.</translation>
    </message>
    <message>
        <source>Click to see all.</source>
        <translation>Cliquez pour tout voir.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Les %1 premiers sur %2.</translation>
    </message>
    <message>
        <source>Each row attends to the columns.</source>
        <translation>Chaque ligne porte son attention sur les colonnes.</translation>
    </message>
</context>
<context>
    <name>graft::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Saisissez une commande</translation>
    </message>
</context>
<context>
    <name>graft::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 pris pour %2 : %3</translation>
    </message>
</context>
<context>
    <name>graft::Continuation</name>
    <message>
        <source>The text has reached the model&apos;s length.</source>
        <translation>Le texte a atteint la longueur maximale du modèle.</translation>
    </message>
    <message>
        <source>The model has ended the text.</source>
        <translation>Le modèle a terminé le texte.</translation>
    </message>
</context>
<context>
    <name>graft::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
</context>
<context>
    <name>graft::DataForm</name>
    <message>
        <source>File for all inputs</source>
        <translation>Fichier pour toutes les entrées</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>Choisir les données</translation>
    </message>
    <message>
        <source>Tables and archives (*.csv *.tsv *.txt *.npz)</source>
        <translation>Tables et archives (*.csv *.tsv *.txt *.npz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Header: automatic</source>
        <translation>En-tête&#xa0;: auto</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Avec en-tête</translation>
    </message>
    <message>
        <source>Without a header</source>
        <translation>Sans en-tête</translation>
    </message>
    <message>
        <source>Separator: automatic</source>
        <translation>Séparateur&#xa0;: auto</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Virgules</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Points-virgules</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>Barres verticales</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espaces</translation>
    </message>
    <message>
        <source>Decimal mark: automatic</source>
        <translation>Signe décimal&#xa0;: auto</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Point décimal</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Aperçu de la table</translation>
    </message>
    <message>
        <source>The input that the selected columns feed</source>
        <translation>Ce qu’alimentent les colonnes sélectionnées</translation>
    </message>
    <message>
        <source>Assign the selected columns to…</source>
        <translation>Ces colonnes alimentent…</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Assign all columns automatically</source>
        <translation>Tout répartir automatiquement</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Class names for 0, 1, 2…, if not in alphabetical order</source>
        <translation>Noms des classes 0, 1, 2…, si l’ordre n’est pas alphabétique</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>inutilisée</translation>
    </message>
    <message>
        <source>Encoding: Unicode</source>
        <translation>Encodage : Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder</source>
        <translation>Un tableau, un dossier avec un sous-dossier par classe, un .npz ou un dossier de données de test</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>Choisir un dossier d’échantillons</translation>
    </message>
</context>
<context>
    <name>graft::DiffDialog</name>
    <message>
        <source>Older version</source>
        <translation>Ancienne version</translation>
    </message>
    <message>
        <source>Newer version</source>
        <translation>Nouvelle version</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>From:</source>
        <translation>De&#xa0;:</translation>
    </message>
    <message>
        <source>To:</source>
        <translation>À&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>Modèles ONNX (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1, as opened</source>
        <translation>%1, à l’ouverture</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>Exécution des deux…</translation>
    </message>
    <message>
        <source>Output &apos;%1&apos;: %2</source>
        <translation>Sortie &apos;%1&apos;&#xa0;: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>The models have no output in common.</source>
        <translation>Ils n’ont aucune sortie en commun.</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>Erreur par couche</translation>
    </message>
</context>
<context>
    <name>graft::DiffView</name>
    <message>
        <source>Changes on the graph</source>
        <translation>Modifications sur le graphe</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ ajouté</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− supprimé</translation>
    </message>
    <message>
        <source>~ changed</source>
        <translation>~ modifié</translation>
    </message>
</context>
<context>
    <name>graft::Docks</name>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Documentation</translation>
    </message>
    <message>
        <source>Run/Validate</source>
        <translation>Exécution/Validation</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Banc d’essai</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Bac à sable</translation>
    </message>
</context>
<context>
    <name>graft::Document</name>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>%1 has changed since the edits were made, and they were replayed on it as it is now.</source>
        <translation>%1 a changé depuis les modifications&#xa0;; elles ont été rejouées sur sa version actuelle.</translation>
    </message>
    <message>
        <source>The edits were replayed up to the one that failed.</source>
        <translation>Les modifications ont été rejouées jusqu’à celle qui a échoué.</translation>
    </message>
    <message>
        <source>The recovery files are kept, and will be offered again.</source>
        <translation>Les fichiers de récupération sont conservés et seront proposés de nouveau.</translation>
    </message>
    <message>
        <source>Check the edits</source>
        <translation>Vérifiez les modifications</translation>
    </message>
    <message>
        <source>A crash could now lose your edits, so save them soon. %1</source>
        <translation>Un plantage pourrait désormais vous faire perdre vos modifications&#xa0;: enregistrez-les sans tarder. %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Application…</translation>
    </message>
    <message>
        <source>The model changed while the edit was being prepared. Try again.</source>
        <translation>Le modèle a été modifié entre-temps.</translation>
    </message>
    <message>
        <source>The edit was not made</source>
        <translation>La modification n’a pas été faite</translation>
    </message>
    <message>
        <source>The recipe was not applied</source>
        <translation>La recette n’a pas été appliquée</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Saved %1, but other tools may refuse it. %2.</source>
        <translation>%1 enregistré, mais d’autres outils pourraient le refuser. %2.</translation>
    </message>
    <message>
        <source>The model was not saved</source>
        <translation>Le modèle n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Some edits were not replayed, because %1 may have them already. Your version stays open beside it.</source>
        <translation>Certaines modifications n’ont pas été rejouées, car %1 les contient peut-être déjà. Votre version reste ouverte à côté.</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Wait for it to finish, or use Save As.</source>
        <translation>Un autre Graft modifie %1. Attendez qu’il ait fini, ou utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Save again to replace that version, or use Save As to keep both.</source>
        <translation>Un autre programme vient de modifier %1. Enregistrez à nouveau pour remplacer cette version, ou utilisez Enregistrer sous pour garder les deux.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>The trained weights were not kept</source>
        <translation>Les poids entraînés n’ont pas été gardés</translation>
    </message>
    <message>
        <source>The edit was not repeated</source>
        <translation>La modification n’a pas été répétée</translation>
    </message>
</context>
<context>
    <name>graft::EvaluationPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rows are true, and columns predicted.</source>
        <translation>Lignes : vérité. Colonnes : prédiction.</translation>
    </message>
    <message>
        <source>The worst samples. Click one to run it.</source>
        <translation>Les pires échantillons. Cliquez pour en exécuter un.</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>Données…</translation>
    </message>
    <message>
        <source>Evaluating… %1 %</source>
        <translation>Évaluation… %1 %</translation>
    </message>
    <message>
        <source>The model or the data has changed since.</source>
        <translation>Le modèle ou les données ont changé depuis.</translation>
    </message>
    <message>
        <source>Press Evaluate to run the model on all of the data.</source>
        <translation>Appuyez sur Évaluer pour exécuter le modèle sur toutes les données.</translation>
    </message>
    <message>
        <source>Drop a table with labels on the window, or a folder with a subfolder for each class. Or press Data…</source>
        <translation>Déposez sur la fenêtre un tableau étiqueté, ou un dossier avec un sous-dossier par classe. Ou appuyez sur Données…</translation>
    </message>
    <message>
        <source>The validation rows.</source>
        <translation>Les lignes de validation.</translation>
    </message>
</context>
<context>
    <name>graft::ExplanationView</name>
    <message>
        <source>Close the explanation</source>
        <translation>Fermer l’explication</translation>
    </message>
    <message>
        <source>Look at the selected value</source>
        <translation>Examiner la valeur sélectionnée</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Explaining… %1 %</source>
        <translation>Explication… %1 %</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>Explication…</translation>
    </message>
    <message>
        <source>Red is for the answer, and blue against it.</source>
        <translation>Le rouge va dans le sens de la réponse, le bleu contre elle.</translation>
    </message>
    <message>
        <source>Choosing a method…</source>
        <translation>Choix d’une méthode…</translation>
    </message>
</context>
<context>
    <name>graft::FileNotice</name>
    <message>
        <source>Hide this</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Trust this model</source>
        <translation>Faire confiance à ce modèle</translation>
    </message>
    <message>
        <source>Another program has deleted %1. Saving writes it again.</source>
        <translation>Un autre programme a supprimé %1. L’enregistrement le recréera.</translation>
    </message>
    <message>
        <source>Another program has changed %1 or its data.</source>
        <translation>Un autre programme a modifié %1 ou ses données.</translation>
    </message>
    <message>
        <source>Reload and replay my edits</source>
        <translation>Recharger et rejouer mes modifications</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
</context>
<context>
    <name>graft::FineTuneDialog</name>
    <message>
        <source>Fine-tune</source>
        <translation>Affiner</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Start training at once</source>
        <translation>Lancer aussitôt l&apos;entraînement</translation>
    </message>
    <message>
        <source>The mean of all positions</source>
        <translation>La moyenne des positions</translation>
    </message>
    <message>
        <source>The first token</source>
        <translation>Le premier jeton</translation>
    </message>
    <message>
        <source>The last token</source>
        <translation>Le dernier jeton</translation>
    </message>
    <message>
        <source>The largest of all positions</source>
        <translation>Le maximum des positions</translation>
    </message>
    <message>
        <source>None: an answer for each position</source>
        <translation>Aucun : une réponse par position</translation>
    </message>
    <message>
        <source>Blocks or weights, such as layer4, *.bias</source>
        <translation>Blocs ou poids, comme layer4, *.bias</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % des lignes</translation>
    </message>
    <message>
        <source>Clear this to look at the steps, or to change the settings in the Train panel first</source>
        <translation>Décochez pour voir d&apos;abord les étapes ou modifier les réglages de l&apos;entraînement</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Agrégation</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>what to train</comment>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1 :</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Lecture des données…</translation>
    </message>
    <message>
        <source>Choose a folder with a subfolder for each class, or a table with labels. Graft then proposes the rest.</source>
        <translation>Choisissez un dossier ayant un sous-dossier par classe, ou un tableau étiqueté. Graft propose ensuite le reste.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Choose the value to build a new head on.</source>
        <translation>Le modèle n&apos;a pas de dernière couche que Graft reconnaisse. Choisissez la valeur sur laquelle construire une tête.</translation>
    </message>
    <message>
        <source>A new one, for a number</source>
        <translation>Une nouvelle, pour un nombre</translation>
    </message>
    <message numerus="yes">
        <source>A new one, for %n class(es)</source>
        <translation>
            <numerusform>Une nouvelle, pour %n classe</numerusform>
            <numerusform>Une nouvelle, pour %n classes</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Celle du modèle</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>La tête</translation>
    </message>
    <message>
        <source>The head and the last blocks</source>
        <translation>La tête et les derniers blocs</translation>
    </message>
    <message>
        <source>Adapters (LoRA)</source>
        <translation>Des adaptateurs (LoRA)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>Cross-entropy of the next token</source>
        <translation>Entropie croisée du jeton suivant</translation>
    </message>
    <message>
        <source>Name the blocks or weights to train.</source>
        <translation>Nommez les blocs ou les poids à entraîner.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
</context>
<context>
    <name>graft::FixDimsDialog</name>
    <message>
        <source>dynamic</source>
        <translation>dynamique</translation>
    </message>
</context>
<context>
    <name>graft::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
</context>
<context>
    <name>graft::GraphPage</name>
    <message>
        <source>Main graph</source>
        <translation>Graphe principal</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>fonction %1</translation>
    </message>
</context>
<context>
    <name>graft::HistogramPlot</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
</context>
<context>
    <name>graft::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Attend</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Reçoit</translation>
    </message>
    <message>
        <source>The selected input</source>
        <translation>L’entrée sélectionnée</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>Utiliser ces données</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>Lecture… %1 %</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation>
            <numerusform>La table a %n ligne.</numerusform>
            <numerusform>La table a %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Data for all inputs</source>
        <translation>Données pour toutes les entrées</translation>
    </message>
    <message numerus="yes">
        <source>There are %n sample(s).</source>
        <translation>
            <numerusform>Il y a %n échantillon.</numerusform>
            <numerusform>Il y a %n échantillons.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InspectorPanel</name>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Copier le texte</translation>
    </message>
</context>
<context>
    <name>graft::JobLane</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>graft::LabelChoice</name>
    <message>
        <source>A new input</source>
        <translation>Une nouvelle entrée</translation>
    </message>
    <message>
        <source>A teacher model…</source>
        <translation>Un modèle enseignant…</translation>
    </message>
    <message>
        <source>The next token of %1</source>
        <translation>Le jeton suivant de %1</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>La sortie de %1</translation>
    </message>
    <message>
        <source>A new input, one position ahead</source>
        <translation>Une nouvelle entrée, décalée d’une position</translation>
    </message>
</context>
<context>
    <name>graft::LayerErrorPage</name>
    <message>
        <source>SQNR along the graph</source>
        <translation>SQNR le long du graphe</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>Erreur par couche</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propre</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>The SQNR when the layer gets exact inputs. Lower is worse.</source>
        <translation>Le SQNR quand la couche reçoit des entrées exactes. Plus bas est pire.</translation>
    </message>
    <message>
        <source>The SQNR with the error that the layer inherits.</source>
        <translation>Le SQNR avec l’erreur dont la couche hérite.</translation>
    </message>
    <message>
        <source>Comparing the layers… %1 %</source>
        <translation>Comparaison des couches… %1 %</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimiseur</translation>
    </message>
    <message>
        <source>Optimizer off</source>
        <translation>Sans optimiseur</translation>
    </message>
    <message>
        <source>Basic optimizer</source>
        <translation>Optimiseur de base</translation>
    </message>
    <message>
        <source>Extended optimizer</source>
        <translation>Optimiseur étendu</translation>
    </message>
    <message>
        <source>Full optimizer</source>
        <translation>Optimiseur complet</translation>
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
        <translation>Choisir un autre ONNX Runtime, par exemple celui d’un environnement Python</translation>
    </message>
    <message>
        <source>Run the second on:</source>
        <translation>Le second sur :</translation>
    </message>
    <message>
        <source>Choose a Python environment, or a folder with ONNX Runtime</source>
        <translation>Choisir un environnement Python, ou un dossier contenant ONNX Runtime</translation>
    </message>
    <message>
        <source>No ONNX Runtime was found</source>
        <translation>Aucun ONNX Runtime trouvé</translation>
    </message>
    <message>
        <source>SQNR in dB</source>
        <translation>SQNR en dB</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Entrées…</translation>
    </message>
    <message>
        <source>The inputs are random. Real data gives more telling numbers.</source>
        <translation>Les entrées sont aléatoires. De vraies données donnent des nombres plus parlants.</translation>
    </message>
</context>
<context>
    <name>graft::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Choose a lesson in the Learn menu.</source>
        <translation>Choisissez une leçon dans le menu Apprendre.</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 sur %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>C’est fait.</translation>
    </message>
    <message>
        <source>Your turn:</source>
        <translation>À vous&#xa0;:</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Brings back the model with which this step begins</source>
        <translation>Rétablit le modèle par lequel cette étape commence</translation>
    </message>
    <message>
        <source>Does this step for you</source>
        <translation>Fait cette étape pour vous</translation>
    </message>
    <message>
        <source>You have finished this lesson.</source>
        <translation>Vous avez terminé cette leçon.</translation>
    </message>
    <message>
        <source>Next: **%1**</source>
        <translation>Ensuite : **%1**</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Indice :</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
</context>
<context>
    <name>graft::LessonRun</name>
    <message>
        <source>This lesson does not say how to do the step.</source>
        <translation>Cette leçon ne dit pas comment faire l’étape.</translation>
    </message>
    <message>
        <source>You have undone an earlier step. Redo it with Ctrl+Shift+Z, or press Start over.</source>
        <translation>Vous avez annulé une étape antérieure. Rétablissez-la avec Ctrl+Maj+Z, ou appuyez sur Recommencer.</translation>
    </message>
    <message>
        <source>You have made edits that are not part of this step. Press Start over.</source>
        <translation>Vous avez fait des modifications étrangères à cette étape. Appuyez sur Recommencer.</translation>
    </message>
    <message>
        <source>“%1” is not part of this step. Undo it with Ctrl+Z, or press Start over.</source>
        <translation>« %1 » ne fait pas partie de cette étape. Annulez avec Ctrl+Z, ou appuyez sur Recommencer.</translation>
    </message>
</context>
<context>
    <name>graft::LiveCheck</name>
    <message>
        <source>Models with over %1 of weights run only when you press Run.</source>
        <translation>Les modèles ayant plus de %1 de poids ne s’exécutent que sur demande.</translation>
    </message>
    <message>
        <source>Models with over %1 nodes first run when you press Run.</source>
        <translation>Les modèles de plus de %1 nœuds attendent que vous lanciez la première exécution.</translation>
    </message>
    <message>
        <source>The last run took over %1 s, so the model now runs only when you press Run.</source>
        <translation>La dernière exécution a duré plus de %1 s&#xa0;; les suivantes se feront sur demande.</translation>
    </message>
    <message>
        <source>The run was canceled.</source>
        <translation>L’exécution a été annulée.</translation>
    </message>
</context>
<context>
    <name>graft::LogWindow</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Le journal est vide.</translation>
    </message>
</context>
<context>
    <name>graft::LossDialog</name>
    <message>
        <source>Add loss</source>
        <translation>Ajouter une perte</translation>
    </message>
    <message>
        <source>Give each sample a &amp;weight</source>
        <translation>&amp;Pondérer chaque échantillon</translation>
    </message>
    <message>
        <source>&amp;Keep the other outputs</source>
        <translation>&amp;Garder les autres sorties</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Loss function</source>
        <translation>Critère</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>&amp;Sortie&#xa0;:</translation>
    </message>
    <message>
        <source>A new output; the model has no loss yet</source>
        <translation>Une nouvelle sortie&#xa0;; le modèle n’a pas encore de perte</translation>
    </message>
    <message>
        <source>A new output</source>
        <translation>Une nouvelle sortie</translation>
    </message>
    <message>
        <source>&amp;Label input:</source>
        <translation>Entrée des é&amp;tiquettes&#xa0;:</translation>
    </message>
    <message>
        <source>Weight &amp;input:</source>
        <translation>Entrée des po&amp;ids&#xa0;:</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>&amp;Ajouter à&#xa0;:</translation>
    </message>
    <message>
        <source>Loss &amp;name:</source>
        <translation>&amp;Nom de la perte&#xa0;:</translation>
    </message>
    <message>
        <source>S&amp;cale:</source>
        <translation>&amp;Facteur&#xa0;:</translation>
    </message>
    <message>
        <source>If this is off, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>Sinon, seules restent la perte et la sortie évaluée, et ce qui ne sert plus est supprimé.</translation>
    </message>
    <message>
        <source>Uses the tensor behind the ZipMap: %1</source>
        <translation>Évalue le tenseur en amont du ZipMap&#xa0;: %1</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Penalties (%1)</source>
        <translation>Pénalités (%1)</translation>
    </message>
    <message>
        <source>The model has no output for a loss. Select a node or an edge first.</source>
        <translation>Le modèle n’a pas de sortie à évaluer. Sélectionnez d’abord un nœud ou une arête.</translation>
    </message>
    <message>
        <source>The weight input needs a name.</source>
        <translation>L’entrée des poids doit avoir un nom.</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>Modifier le terme</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>graft::LossOutlook</name>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>Sur l’entrée actuelle : %1</translation>
    </message>
    <message>
        <source>It does not run on the present input. %1</source>
        <translation>Elle ne s’exécute pas sur l’entrée actuelle. %1</translation>
    </message>
</context>
<context>
    <name>graft::LossPanel</name>
    <message>
        <source>Add loss…</source>
        <translation>Ajouter une perte…</translation>
    </message>
    <message>
        <source>Add penalty…</source>
        <translation>Ajouter une pénalité…</translation>
    </message>
    <message>
        <source>The model has no loss yet.</source>
        <translation>Le modèle n’a pas encore de perte.</translation>
    </message>
</context>
<context>
    <name>graft::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>&amp;About Graft</source>
        <translation>À &amp;propos de Graft</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Réinitialiser la disp&amp;osition</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Aller au panneau suivant</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>Aller au panneau précédent</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>&amp;Ouvrir une leçon…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Ouvrir une leçon</translation>
    </message>
    <message>
        <source>Lessons (*.lesson.json)</source>
        <translation>Leçons (*.lesson.json)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Add a &amp;node…</source>
        <translation>Ajouter un &amp;nœud…</translation>
    </message>
    <message>
        <source>The lesson was not opened</source>
        <translation>La leçon n’a pas été ouverte</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Ouvrir un modèle</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>Modèles ONNX (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>Le fichier n’a pas été ouvert</translation>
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
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>Réta&amp;blir %1</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Re&amp;charger</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Reloading %1 discards your unsaved edits.</source>
        <translation>Recharger %1 abandonne vos modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 will be closed when the work in progress has finished.</source>
        <translation>%1 sera fermé à la fin du travail en cours.</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>Ma&amp;nuel</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>Afficher le &amp;journal</translation>
    </message>
    <message>
        <source>Open a model first, and then drop its inputs on it.</source>
        <translation>Ouvrez d’abord un modèle, puis déposez-y ses entrées.</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Bac à sable</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>Mode présentation</translation>
    </message>
</context>
<context>
    <name>graft::ManualView</name>
    <message>
        <source>This page is not part of the manual.</source>
        <translation>Cette page ne fait pas partie du manuel.</translation>
    </message>
</context>
<context>
    <name>graft::ManualWindow</name>
    <message>
        <source>Graft manual</source>
        <translation>Manuel de Graft</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>This link leads outside the manual, so Graft does not open it: %1</source>
        <translation>Ce lien mène hors du manuel, Graft ne l’ouvre donc pas : %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Rechercher dans cette page</translation>
    </message>
    <message>
        <source>How-to guides</source>
        <translation>Guides pratiques</translation>
    </message>
    <message>
        <source>This page does not contain &apos;%1&apos;.</source>
        <translation>Cette page ne contient pas &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>graft::MergeDialog</name>
    <message>
        <source>Connections to its inputs</source>
        <translation>Ce qui alimente ses entrées</translation>
    </message>
    <message>
        <source>A new input</source>
        <translation>Une nouvelle entrée</translation>
    </message>
</context>
<context>
    <name>graft::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
</context>
<context>
    <name>graft::NodeOverlays</name>
    <message>
        <source>The nodes could not be measured: %1</source>
        <translation>Rien n’a pu être mesuré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Measuring every node…</source>
        <translation>Mesure de chaque nœud…</translation>
    </message>
    <message>
        <source>To search for NaN, the model must load and have its inputs.</source>
        <translation>La recherche nécessite un modèle qui se charge, et ses entrées.</translation>
    </message>
    <message>
        <source>No value before the failure has NaN or infinity.</source>
        <translation>Aucune valeur avant l’échec ne contient de NaN ni d’infini.</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>Aucune valeur ne contient de NaN ni d’infini.</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>La recherche a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Looking for NaN and infinity…</source>
        <translation>Recherche de NaN et d’infinis…</translation>
    </message>
</context>
<context>
    <name>graft::NumberField</name>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un nombre.</translation>
    </message>
</context>
<context>
    <name>graft::OperatorPanel</name>
    <message>
        <source>Operator documentation</source>
        <translation>Documentation de l’opérateur</translation>
    </message>
    <message>
        <source>Select a node to read about its operator.</source>
        <translation>Sélectionnez un nœud pour lire la description de son opérateur.</translation>
    </message>
    <message>
        <source>ONNX has no documentation for this operator.</source>
        <translation>ONNX n’a pas de documentation pour cet opérateur.</translation>
    </message>
</context>
<context>
    <name>graft::OperatorTimePlot</name>
    <message>
        <source>Time by operator</source>
        <translation>Temps par opérateur</translation>
    </message>
    <message>
        <source>Milliseconds, by operator</source>
        <translation>Millisecondes, par opérateur</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>tous les autres</translation>
    </message>
</context>
<context>
    <name>graft::OptionsForm</name>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)</source>
        <translation>Tenseurs (*.npy *.npz *.pb *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>Modèles ONNX (%1)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Fill in &apos;%1&apos;.</source>
        <translation>Renseignez &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
</context>
<context>
    <name>graft::OriginPanel</name>
    <message>
        <source>Back to the previous number</source>
        <translation>Revenir au nombre précédent</translation>
    </message>
    <message>
        <source>The value around this number. Click to choose another.</source>
        <translation>La valeur autour de ce nombre. Cliquez pour en choisir un autre.</translation>
    </message>
    <message>
        <source>The receptive field</source>
        <translation>Le champ récepteur</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation>Position sur l’axe %1</translation>
    </message>
    <message>
        <source>Click a number to follow it back.</source>
        <translation>Cliquez sur un nombre pour remonter à sa source.</translation>
    </message>
    <message>
        <source>The %1 largest terms.</source>
        <translation>Les %1 plus grands termes.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>D’où vient ce nombre ?</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Click an edge or a node.</source>
        <translation>Cliquez sur une arête ou un nœud.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1 :</translation>
    </message>
</context>
<context>
    <name>graft::OriginWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>Exécutez d’abord le modèle.</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeView</name>
    <message>
        <source>Previous sample</source>
        <translation>Échantillon précédent</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>Échantillon suivant</translation>
    </message>
    <message>
        <source>Put this sample away</source>
        <translation>Retirer cet échantillon</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Show as…</source>
        <translation>Afficher comme…</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Ligne %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2 : %3</translation>
    </message>
</context>
<context>
    <name>graft::OutlineModel</name>
    <message>
        <source>Trainable</source>
        <translation>Entraînable</translation>
    </message>
    <message>
        <source>Not trainable</source>
        <translation>Non entraînable</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Initializers</source>
        <translation>Initialiseurs</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
</context>
<context>
    <name>graft::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>graft::PalettePanel</name>
    <message>
        <source>Operator, or domain.Operator</source>
        <translation>Opérateur ou domaine.Opérateur</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Opérateurs</translation>
    </message>
    <message>
        <source>Double-click to add, or drag onto an edge.</source>
        <translation>Double-cliquez pour ajouter, ou faites glisser sur une arête.</translation>
    </message>
    <message>
        <source>A function of this model.</source>
        <translation>Une fonction de ce modèle.</translation>
    </message>
    <message>
        <source>An operator of a custom domain.</source>
        <translation>Un opérateur d’un domaine personnalisé.</translation>
    </message>
</context>
<context>
    <name>graft::PassDialog</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
</context>
<context>
    <name>graft::PassList</name>
    <message>
        <source>Search the rewrites</source>
        <translation>Rechercher une réécriture</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Réécritures</translation>
    </message>
    <message>
        <source>The number of places that it would change</source>
        <translation>Les endroits qui seraient modifiés</translation>
    </message>
</context>
<context>
    <name>graft::PatchView</name>
    <message>
        <source>Patch times kernel</source>
        <translation>Zone fois noyau</translation>
    </message>
    <message>
        <source>Patch of channel %1</source>
        <translation>Zone du canal %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Noyau</translation>
    </message>
</context>
<context>
    <name>graft::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyDialog</name>
    <message>
        <source>Add penalty</source>
        <translation>Ajouter une pénalité</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>&amp;Ajouter à&#xa0;:</translation>
    </message>
    <message>
        <source>Add loss…</source>
        <translation>Ajouter une perte…</translation>
    </message>
    <message>
        <source>A penalty is added to a loss, and this model has none yet. Add both in one step.</source>
        <translation>Une pénalité s’ajoute à une perte, et ce modèle n’en a pas encore. Ajoutez les deux en une étape.</translation>
    </message>
    <message>
        <source>loss + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;for each selected tensor &lt;i&gt;w&lt;/i&gt;</source>
        <translation>perte + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;pour chaque tenseur &lt;i&gt;w&lt;/i&gt; coché</translation>
    </message>
    <message>
        <source>There is no loss to add a penalty to.</source>
        <translation>Il n’y a pas de perte à laquelle ajouter une pénalité.</translation>
    </message>
    <message>
        <source>Select at least one tensor.</source>
        <translation>Cochez au moins un tenseur.</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>Modifier le terme</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>L1 and L2</source>
        <translation>L1 et L2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>w stands for &apos;%1&apos;.</source>
        <translation>w désigne « %1 ».</translation>
    </message>
    <message>
        <source>Click a weight or an edge of the graph to insert its name. The elements of the result are summed.</source>
        <translation>Cliquez sur un poids ou une arête du graphe pour insérer son nom. Les éléments du résultat sont additionnés.</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>Saisissez une formule.</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyModel</name>
    <message>
        <source>Tensor</source>
        <translation>Tenseur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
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
        <translation>Un coefficient doit être un nombre positif ou nul&#xa0;; &apos;%1&apos; a donc été refusé.</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyTable</name>
    <message>
        <source>Filter by name</source>
        <translation>Filtrer par nom</translation>
    </message>
    <message>
        <source>Lift weights</source>
        <translation>Extraire les poids</translation>
    </message>
    <message>
        <source>Applies the pass lift-ml-ops, as a step of its own.</source>
        <translation>Applique la passe lift-ml-ops, dans une étape à part.</translation>
    </message>
    <message>
        <source>This model stores its weights in attributes, so a penalty cannot use them yet.</source>
        <translation>Ce modèle garde des poids dans des attributs, hors de portée des pénalités.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>All trainable</source>
        <translation>Tous les entraînables</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Set all:</source>
        <translation>Pour tous&#xa0;:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a valid coefficient.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un coefficient.</translation>
    </message>
</context>
<context>
    <name>graft::PlaneView</name>
    <message>
        <source>Points and decision boundary</source>
        <translation>Points et frontière de décision</translation>
    </message>
    <message>
        <source>Click for a blue point, and right-click for an orange one.</source>
        <translation>Cliquez pour un point bleu, et faites un clic droit pour un orange.</translation>
    </message>
</context>
<context>
    <name>graft::Playground</name>
    <message>
        <source>Click in some points of both colors first.</source>
        <translation>Placez d’abord des points des deux couleurs.</translation>
    </message>
</context>
<context>
    <name>graft::PlaygroundPanel</name>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Nouveaux poids</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ajouter une couche</translation>
    </message>
    <message>
        <source>Remove the last layer</source>
        <translation>Retirer la dernière couche</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Courbes d’entraînement</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Amas</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Cercles</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1 :</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>Neurones de la couche %1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Coefficient</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>Appuyez sur Entraîner.</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the training points, and on %3 % of the hollow ones.</source>
        <translation>Époque %1 : juste sur %2 % des points d’entraînement, et sur %3 % des points creux.</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the points.</source>
        <translation>Époque %1 : juste sur %2 % des points.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>graft::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, dans %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
</context>
<context>
    <name>graft::QuantizeDialog</name>
    <message>
        <source>Quantize</source>
        <translation>Quantifier</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Static, for convolutions</source>
        <translation>Statique, pour les convolutions</translation>
    </message>
    <message>
        <source>Dynamic, for transformers</source>
        <translation>Dynamique, pour les transformeurs</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is lower stays in float</source>
        <translation>Une couche dont le SQNR propre est plus bas reste en flottant</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Mode :</translation>
    </message>
    <message>
        <source>Stay in &amp;float below:</source>
        <translation>&amp;Flottant sous :</translation>
    </message>
    <message>
        <source>The layers that lose most come first. To leave one in float, clear its box or click it on the graph.</source>
        <translation>Les couches qui perdent le plus viennent en premier. Pour en laisser une en flottant, décochez-la ou cliquez dessus dans le graphe.</translation>
    </message>
    <message>
        <source>It is below the limit, and so stays in float.</source>
        <translation>Elle est sous la limite, et reste donc en flottant.</translation>
    </message>
    <message>
        <source>Data: real samples, as a file or a folder</source>
        <translation>Données : fichier ou dossier d’échantillons réels</translation>
    </message>
    <message>
        <source>Choose data to see how much each layer loses.</source>
        <translation>Choisissez des données pour voir ce que perd chaque couche.</translation>
    </message>
</context>
<context>
    <name>graft::RecoveryDialog</name>
    <message>
        <source>Unsaved edits</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>Dernière modification</translation>
    </message>
    <message>
        <source>Unreadable recovery log</source>
        <translation>Un journal illisible</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>Graft closed before these models were saved. You can restore them with their history. Their files do not change until you save.</source>
        <translation>Graft s’est arrêté avant l’enregistrement de ces modèles. Ils reviennent avec leur historique&#xa0;; leurs fichiers restent intacts tant que vous n’enregistrez pas.</translation>
    </message>
    <message>
        <source>The unsaved edits of the selected models will be deleted permanently.</source>
        <translation>Les modifications des modèles cochés seront définitivement perdues.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
</context>
<context>
    <name>graft::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Source&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglées</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>Généré : %1.</translation>
    </message>
    <message>
        <source>Made-up inputs</source>
        <translation>Entrées inventées</translation>
    </message>
    <message>
        <source>Inputs derived from the others</source>
        <translation>Entrées déduites des autres</translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message>
        <source>Rewrite</source>
        <translation>Réécrire</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Add to the chain</source>
        <translation>Ajouter à la chaîne</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Only the selection</source>
        <translation>Seulement la sélection</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation>
            <numerusform>Seulement %n nœud sélectionné</numerusform>
            <numerusform>Seulement les %n nœuds sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Keeps this rewrite, and applies the next one that you choose after it</source>
        <translation>Garde cette réécriture, pour que la prochaine choisie s’y enchaîne</translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message>
        <source>Run with new random inputs</source>
        <translation>Exécuter sur d’autres entrées</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>Entrées…</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Find the first NaN or infinity</source>
        <translation>Trouver le premier NaN ou infini</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>Value range</source>
        <translation>Plage de valeurs</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Part de zéros</translation>
    </message>
    <message>
        <source>Time per node</source>
        <translation>Temps par nœud</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Waiting to run…</source>
        <translation>En attente d’exécution…</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>Le modèle ne s’est pas exécuté.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n fichier</numerusform>
            <numerusform>%n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs from seed %1</source>
        <translation>des entrées de graine %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Runs, but is not standard ONNX</source>
        <translation>S’exécute, mais n’est pas de l’ONNX standard</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>%1 of the %2 samples of %3</source>
        <translation>%1 des %2 échantillons de %3</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Rétropropagation</translation>
    </message>
    <message>
        <source>Ran in %1 with the optimizer off, on %2.</source>
        <translation>Exécuté en %1 sans optimiseur, sur %2.</translation>
    </message>
</context>
<context>
    <name>graft::SampleEntry</name>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Text for the model</source>
        <translation>Texte pour le modèle</translation>
    </message>
    <message>
        <source>Type a text for the model…</source>
        <translation>Saisissez un texte pour le modèle…</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Put || between the two texts of a pair.</source>
        <translation>Maj+Entrée commence une nouvelle ligne. Séparez les deux textes d’une paire par ||.</translation>
    </message>
    <message>
        <source>Drop a picture, or choose one…</source>
        <translation>Déposer ou choisir une image…</translation>
    </message>
    <message>
        <source>Drop a sound, or choose one…</source>
        <translation>Déposer ou choisir un son…</translation>
    </message>
    <message>
        <source>To type text, choose a tokenizer…</source>
        <translation>Choisir un tokeniseur pour le texte…</translation>
    </message>
    <message>
        <source>Choose a tokenizer</source>
        <translation>Choisir un tokeniseur</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>Tokeniseurs (*.json)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sons (%1)</translation>
    </message>
</context>
<context>
    <name>graft::ScoreForm</name>
    <message>
        <source>L1 weight</source>
        <translation>Poids L1</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>Poids L2</translation>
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
        <translation>Somme sur les échantillons</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>None: one loss for each sample</source>
        <translation>Aucune&#xa0;: une perte par échantillon</translation>
    </message>
    <message>
        <source>Loss &amp;function:</source>
        <translation>&amp;Critère&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Reduction:</source>
        <translation>&amp;Réduction&#xa0;:</translation>
    </message>
    <message>
        <source>Class a&amp;xis:</source>
        <translation>A&amp;xe des classes&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (suggestion)</translation>
    </message>
    <message>
        <source>y is the output. Change the formula to make it your own, and click the graph to insert a value.</source>
        <translation>y est la sortie. Modifiez la formule à votre gré, et cliquez sur le graphe pour insérer une valeur.</translation>
    </message>
    <message>
        <source>La&amp;bel:</source>
        <translation>Éti&amp;quette :</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Lissage des étiquettes</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Poids des classes</translation>
    </message>
    <message>
        <source>All 1</source>
        <translation>Tous à 1</translation>
    </message>
    <message>
        <source>Weight of a yes</source>
        <translation>Poids d’un oui</translation>
    </message>
    <message>
        <source>Ignored label</source>
        <translation>Étiquette ignorée</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
</context>
<context>
    <name>graft::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Name, operator, shape…</source>
        <translation>Nom, opérateur, forme…</translation>
    </message>
    <message>
        <source>Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next match.</source>
        <translation>Trouve les noms, opérateurs, formes (8x64) et attributs (axis=1). Entrée passe au résultat suivant.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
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
        <translation>Retirer la dernière dimension</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Ajouter une dimension</translation>
    </message>
</context>
<context>
    <name>graft::SliceBar</name>
    <message>
        <source>Rows:</source>
        <translation>Lignes&#xa0;:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>axe %1 (%2)</translation>
    </message>
    <message>
        <source>axis %1: </source>
        <translation>axe %1&#xa0;: </translation>
    </message>
</context>
<context>
    <name>graft::SoundView</name>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>The sound was not played</source>
        <translation>Le son n’a pas été lu</translation>
    </message>
    <message>
        <source>No audio output can be used. You can still save the sound.</source>
        <translation>Aucune sortie audio n’est utilisable. Vous pouvez tout de même enregistrer le son.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Save the sound</source>
        <translation>Enregistrer le son</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>Fichiers WAV (*.wav)</translation>
    </message>
    <message>
        <source>The sound was not saved</source>
        <translation>Le son n’a pas été enregistré</translation>
    </message>
</context>
<context>
    <name>graft::SourceForm</name>
    <message>
        <source>Keep the aspect ratio, and crop</source>
        <translation>Garder les proportions et rogner</translation>
    </message>
    <message>
        <source>Automatic: from the data file, or generated</source>
        <translation>Automatique&#xa0;: fichier commun ou valeurs aléatoires valides</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Loi normale</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>Loi uniforme</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>Valeurs saisies</translation>
    </message>
    <message>
        <source>From the input&apos;s shape</source>
        <translation>D’après la forme de l’entrée</translation>
    </message>
    <message>
        <source>NCHW: channels first</source>
        <translation>NCHW&#xa0;: canaux en premier</translation>
    </message>
    <message>
        <source>NHWC: channels last</source>
        <translation>NHWC&#xa0;: canaux en dernier</translation>
    </message>
    <message>
        <source>1, 2, 3  or  [[1, 2], [3, 4]]</source>
        <translation>1, 2, 3  ou  [[1, 2], [3, 4]]</translation>
    </message>
    <message>
        <source>The input&apos;s name</source>
        <translation>Le nom de l’entrée</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Premier nombre</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>Second nombre</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>Mise à l’échelle</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Multiplier par</translation>
    </message>
    <message>
        <source>Then subtract</source>
        <translation>Puis soustraire</translation>
    </message>
    <message>
        <source>Then divide by</source>
        <translation>Puis diviser par</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a file, or several images</source>
        <translation>Choisir un fichier, ou plusieurs images</translation>
    </message>
    <message>
        <source>Choose the input&apos;s values</source>
        <translation>Choisir les valeurs de l’entrée</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a range</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a range</comment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Array, table, images or sounds</source>
        <translation>Matrice, tableau, images ou sons</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Automatic, or one for each channel</source>
        <translation>Automatique, ou un nombre par canal</translation>
    </message>
    <message>
        <source>Arrays, tables, images and sounds (%1)</source>
        <translation>Matrices, tableaux, images et sons (%1)</translation>
    </message>
</context>
<context>
    <name>graft::StepDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Apply anyway</source>
        <translation>Appliquer quand même</translation>
    </message>
    <message>
        <source>Applies the rewrite even though it changes the model&apos;s results</source>
        <translation>L’applique bien que cela change les résultats du modèle</translation>
    </message>
</context>
<context>
    <name>graft::StepPanel</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1 of %2:  %3  %4</source>
        <translation>%1 sur %2&#xa0;:  %3  %4</translation>
    </message>
    <message>
        <source>In %1:  %2</source>
        <translation>Entrée %1&#xa0;:  %2</translation>
    </message>
    <message>
        <source>Out:  %1</source>
        <translation>Sortie&#xa0;:  %1</translation>
    </message>
    <message>
        <source>Press Forward, or click a node.</source>
        <translation>Appuyez sur Suivant, ou cliquez sur un nœud.</translation>
    </message>
</context>
<context>
    <name>graft::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>On the graph</source>
        <translation>Sur le graphe</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>En liste</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>Initialiseur</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Preparing the preview… %1 %</source>
        <translation>Préparation de l’aperçu… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::SummaryDialog</name>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Opérateur</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>Résumé de %1</translation>
    </message>
    <message>
        <source>By block</source>
        <translation>Par bloc</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Par opérateur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>le reste</translation>
    </message>
    <message>
        <source>Multiply-adds are counted for convolutions, matrix products, attention and recurrent layers, in one run.</source>
        <translation>Les multiplications-additions sont comptées pour les convolutions, les produits matriciels, l’attention et les couches récurrentes, pour une exécution.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
    <message>
        <source>Peak activations: %1</source>
        <translation>Pic des activations : %1</translation>
    </message>
    <message>
        <source>KV cache: %1</source>
        <translation>Cache KV : %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorBrowser</name>
    <message>
        <source>axis 0</source>
        <translation>axe 0</translation>
    </message>
    <message>
        <source>axis 1</source>
        <translation>axe 1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Noyaux</translation>
    </message>
    <message>
        <source>Computing the statistics… %1 %</source>
        <translation>Calcul des statistiques… %1 %</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>Éléments&#xa0;: %1</translation>
    </message>
    <message>
        <source>Magnitudes from %1 to %2</source>
        <translation>Modules de %1 à %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Standard deviation: %1</source>
        <translation>Écart type&#xa0;: %1</translation>
    </message>
    <message>
        <source>Zeros: %1</source>
        <translation>Zéros&#xa0;: %1</translation>
    </message>
    <message>
        <source>NaN: %1</source>
        <translation>NaN&#xa0;: %1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>Infinis&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorWindow</name>
    <message>
        <source>As &amp;real numbers</source>
        <translation>En nombres &amp;réels</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>Re&amp;mplir…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>creux</translation>
    </message>
    <message>
        <source>%1, quantized with %2</source>
        <translation>%1, quantifié avec %2</translation>
    </message>
</context>
<context>
    <name>graft::TermRow</name>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1 % of the gradient</source>
        <translation>%1 % du gradient</translation>
    </message>
</context>
<context>
    <name>graft::TextDialog</name>
    <message>
        <source>ONNX text</source>
        <translation>Texte ONNX</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Tensors of more than 64 elements are shown without their values.</source>
        <translation>Les tenseurs de plus de 64 éléments sont affichés sans leurs valeurs.</translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message>
        <source>Warning: the result was written, but it is not valid: %1</source>
        <translation>Avertissement&#xa0;: le résultat est écrit, mais n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Applies a recipe&apos;s steps in order. If a step fails, nothing is written.</source>
        <translation>Applique dans l’ordre les étapes d’une recette, et écrit tout ou rien.</translation>
    </message>
    <message>
        <source>A JSON file of steps.</source>
        <translation>Un fichier JSON d’étapes.</translation>
    </message>
    <message>
        <source>The model to write. It may be MODEL itself.</source>
        <translation>Le modèle à écrire. Ce peut être MODEL lui-même.</translation>
    </message>
    <message>
        <source>Does not run the model before and after each rewrite.</source>
        <translation>N’exécute pas le modèle avant et après chaque réécriture.</translation>
    </message>
    <message>
        <source>Writes the weights to a data file beside OUT.</source>
        <translation>Écrit les poids dans un fichier de données à côté de OUT.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>%1 The pass %2 fixes this.</source>
        <translation>%1 La passe %2 y remédie.</translation>
    </message>
    <message>
        <source>Lists every problem of a model, each with its node or value.</source>
        <translation>Liste tous les problèmes d’un modèle, chacun avec son nœud ou sa valeur.</translation>
    </message>
    <message>
        <source>Skips loading the model in ONNX Runtime, which reads all weights.</source>
        <translation>Ne teste pas le chargement du modèle par ONNX Runtime, qui lit tous les poids.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Indiquez le fichier à écrire avec -o.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>Impossible d’écrire %1&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>Impossible d’écrire %1&#xa0;: le dossier %2 n’existe pas.</translation>
    </message>
    <message>
        <source>An ONNX model.</source>
        <translation>Un modèle ONNX.</translation>
    </message>
    <message>
        <source>Reads data files outside the model&apos;s folder. Only for models that you trust.</source>
        <translation>Lit les fichiers de données hors du dossier du modèle. À réserver aux modèles de confiance.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouts</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Suppressions</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>The outputs were not compared. %1</source>
        <translation>Les sorties n’ont pas été comparées. %1</translation>
    </message>
    <message>
        <source>Outputs, on the same inputs</source>
        <translation>Sorties, sur les mêmes entrées</translation>
    </message>
    <message>
        <source>Lists what differs between two models in structure and in weights, and how far their outputs differ.</source>
        <translation>Liste les différences de structure et de poids entre deux modèles, et l’écart entre leurs sorties.</translation>
    </message>
    <message>
        <source>The older model.</source>
        <translation>L’ancien modèle.</translation>
    </message>
    <message>
        <source>The newer model.</source>
        <translation>Le nouveau.</translation>
    </message>
    <message>
        <source>Does not run the models.</source>
        <translation>N’exécute pas les modèles.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Utilisation&#xa0;: %1 [options]</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>Il manque %1. %2</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. %2</source>
        <translation>L’argument &apos;%1&apos; est de trop. %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Prints the result as one JSON object.</source>
        <translation>Affiche le résultat sous forme d’un objet JSON.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Commandes, chacune avec son propre --help&#xa0;:</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>Opsets</translation>
    </message>
    <message>
        <source>Operators (nodes: %1)</source>
        <translation>Opérateurs (nœuds&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Trainable tensors</source>
        <translation>Tenseurs entraînables</translation>
    </message>
    <message>
        <source>Terms of the loss &apos;%1&apos;</source>
        <translation>Termes de la perte &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>Version IR</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Producteur</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Lists a model&apos;s inputs, outputs, opsets, operators and trainable tensors.</source>
        <translation>Liste les entrées, sorties, opsets, opérateurs et tenseurs entraînables d’un modèle.</translation>
    </message>
    <message>
        <source>--%1 takes numbers, not &apos;%2&apos;.</source>
        <translation>--%1 attend des nombres, et non &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>--%1 attend un nom d’entrée, un &apos;=&apos; et une valeur, et non &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;. It has %2.</source>
        <translation>Le modèle n’a pas d’entrée &apos;%1&apos;. Il a %2.</translation>
    </message>
    <message>
        <source>--dim takes a name and a size, such as batch=2, not &apos;%1&apos;.</source>
        <translation>--dim attend un nom et une taille, comme batch=2, et non &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The inputs have no named dimensions, so &apos;%1&apos; cannot be set.</source>
        <translation>Les entrées n’ont pas de dimension nommée&#xa0;; impossible de définir &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. The named dimensions are %2.</source>
        <translation>Aucune entrée n’a de dimension &apos;%1&apos;. Elles ont %2.</translation>
    </message>
    <message>
        <source>--generate takes one of %1, followed by a colon and up to two numbers, not &apos;%2&apos;.</source>
        <translation>--generate attend un choix parmi %1, et jusqu’à deux nombres après un deux-points&#xa0;; et non &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 attend un choix parmi %2, et non &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes one number, not &apos;%2&apos;.</source>
        <translation>--%1 attend un seul nombre, et non &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>An input&apos;s values, such as x=1,2,3 or x=[[1,2],[3,4]].</source>
        <translation>Les valeurs d’une entrée, comme x=1,2,3 ou x=[[1,2],[3,4]].</translation>
    </message>
    <message>
        <source>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input.</source>
        <translation>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE ou range:START,STEP pour une entrée.</translation>
    </message>
    <message>
        <source>The size of a named dimension. May be repeated.</source>
        <translation>La taille d’une dimension nommée. Peut être répété.</translation>
    </message>
    <message>
        <source>The random seed; 0 by default.</source>
        <translation>La graine de tout ce qui est aléatoire&#xa0;; 0 par défaut.</translation>
    </message>
    <message>
        <source>The table&apos;s columns for one input, by name or by number from 1.</source>
        <translation>Les colonnes de la table pour une entrée, par nom ou par numéro à partir de 1.</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>Une colonne à ignorer. Peut être répété.</translation>
    </message>
    <message>
        <source>The names in the label column that stand for 0, 1, 2…</source>
        <translation>Les noms de la colonne des étiquettes qui correspondent à 0, 1, 2…</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>Indique si la table a un en-tête.</translation>
    </message>
    <message>
        <source>The table&apos;s separator: , ; | tab or space.</source>
        <translation>Le séparateur de la table : , ; | tab ou space.</translation>
    </message>
    <message>
        <source>The table&apos;s decimal mark.</source>
        <translation>Le signe décimal de la table.</translation>
    </message>
    <message>
        <source>The position of the channel axis in images.</source>
        <translation>La position des canaux dans les images.</translation>
    </message>
    <message>
        <source>Feeds images in the order blue, green, red.</source>
        <translation>Fournit les images dans l’ordre bleu, vert, rouge.</translation>
    </message>
    <message>
        <source>Keeps each image&apos;s aspect ratio, and crops it.</source>
        <translation>Garde les proportions des images et les rogne.</translation>
    </message>
    <message>
        <source>The factor for pixel values; 1/255 by default for floats.</source>
        <translation>Multiplie les pixels&#xa0;; 1/255 par défaut pour les flottants.</translation>
    </message>
    <message>
        <source>The mean to subtract after scaling: one number, or one for each channel.</source>
        <translation>Est ensuite soustrait&#xa0;: un nombre, ou un par canal.</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one for each channel.</source>
        <translation>Les divise ensuite.</translation>
    </message>
    <message>
        <source>--seed takes a whole number, not &apos;%1&apos;.</source>
        <translation>--seed attend un nombre entier, et non &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s execution provider; CPU by default.</source>
        <translation>Le fournisseur d’exécution d’ONNX Runtime&#xa0;; CPU par défaut.</translation>
    </message>
    <message>
        <source>A library of custom operators to load. Its code will run. May be repeated.</source>
        <translation>Une bibliothèque d’opérateurs personnalisés à charger, et donc à exécuter. Peut être répété.</translation>
    </message>
    <message>
        <source>The library %1 does not exist.</source>
        <translation>La bibliothèque %1 n’existe pas.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>Obligatoire.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Lists every pass with its options.</source>
        <translation>Liste toutes les passes avec leurs options.</translation>
    </message>
    <message>
        <source>Prints the rewrites as a Markdown table.</source>
        <translation>Affiche les réécritures sous forme de table Markdown.</translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>Le nom %1 doit se terminer par .svg, .png, .pdf ou .dot.</translation>
    </message>
    <message>
        <source>Draws a model&apos;s graph.</source>
        <translation>Dessine le graphe d’un modèle.</translation>
    </message>
    <message>
        <source>The image to write: .svg, .png, .pdf or .dot.</source>
        <translation>L’image à écrire&#xa0;: .svg, .png, .pdf ou .dot.</translation>
    </message>
    <message>
        <source>Unfolds every block.</source>
        <translation>Déplie tous les blocs.</translation>
    </message>
    <message>
        <source>Lets the graph flow from left to right.</source>
        <translation>Oriente le graphe de gauche à droite.</translation>
    </message>
    <message>
        <source>Leaves out the nodes that only compute shapes.</source>
        <translation>Omet les nœuds qui ne calculent que des formes.</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>Le modèle ne s’est pas exécuté.</translation>
    </message>
    <message>
        <source>Compared with the expected values</source>
        <translation>Comparaison avec les valeurs attendues</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>Aucune valeur ne contient de NaN ni d’infini.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n appel</numerusform>
            <numerusform>%n appels</numerusform>
        </translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Temps par opérateur</translation>
    </message>
    <message>
        <source>An intermediate value to print as well. May be repeated.</source>
        <translation>Une valeur intermédiaire à fournir en plus. Peut être répété.</translation>
    </message>
    <message>
        <source>A file or a test-data folder with the expected outputs.</source>
        <translation>Un fichier ou un dossier de données de test contenant les sorties attendues.</translation>
    </message>
    <message>
        <source>The relative tolerance for --expect; 1e-3 by default.</source>
        <translation>La tolérance relative pour --expect&#xa0;; 1e-3 par défaut.</translation>
    </message>
    <message>
        <source>The absolute tolerance for --expect; 1e-7 by default.</source>
        <translation>La tolérance absolue pour --expect&#xa0;; 1e-7 par défaut.</translation>
    </message>
    <message>
        <source>Names the first node that gives NaN or infinity.</source>
        <translation>Indique le premier nœud qui donne NaN ou l’infini.</translation>
    </message>
    <message>
        <source>Lists the time by operator.</source>
        <translation>Liste le temps par opérateur.</translation>
    </message>
    <message>
        <source>Runs a model, and prints its outputs. Inputs that are not given are generated.</source>
        <translation>Exécute un modèle et affiche ses sorties. Les entrées non fournies sont générées.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &apos;%2&apos;.</source>
        <translation>--%1 attend un nombre entier, et non &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>validation&#xa0;: %1</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>Par époque</translation>
    </message>
    <message>
        <source>Name the data to train on with --data.</source>
        <translation>Indiquez les données d’entraînement avec --data.</translation>
    </message>
    <message>
        <source>The model with its new weights.</source>
        <translation>Le modèle avec ses nouveaux poids.</translation>
    </message>
    <message>
        <source>The number of rows in each step; 10 by default.</source>
        <translation>Nombre de lignes par pas&#xa0;; 10 par défaut.</translation>
    </message>
    <message>
        <source>Starts from random weights, drawn from the seed.</source>
        <translation>Démarre avec des poids tirés à partir de la graine.</translation>
    </message>
    <message>
        <source>The output to minimize, if there are several losses.</source>
        <translation>La sortie à minimiser, s’il y a plusieurs pertes.</translation>
    </message>
    <message>
        <source>The number of threads; one for each core by default.</source>
        <translation>Pour le moteur d’exécution&#xa0;; un par cœur par défaut.</translation>
    </message>
    <message>
        <source>Writes the model without its loss.</source>
        <translation>Écrit le modèle sans sa perte.</translation>
    </message>
    <message>
        <source>Also writes one training step as a separate model.</source>
        <translation>Écrit aussi un pas d’entraînement sous forme de modèle à part.</translation>
    </message>
    <message>
        <source>Trains a model that has a loss.</source>
        <translation>Entraîne un modèle doté d’une perte.</translation>
    </message>
    <message>
        <source>A helper program received an unknown request. It may belong to another version of Graft.</source>
        <translation>Un programme auxiliaire a reçu une requête qu’il ne connaît pas&#xa0;; il est peut-être d’une autre version.</translation>
    </message>
    <message>
        <source>Graft, an editor for ONNX models. Without a command, it opens its window.</source>
        <translation>Graft, un éditeur de modèles ONNX. Sans commande, il ouvre sa fenêtre.</translation>
    </message>
    <message>
        <source>Models and lessons to open.</source>
        <translation>Les modèles et les leçons à ouvrir.</translation>
    </message>
    <message>
        <source>Saves the window once the graph is painted, then quits.</source>
        <translation>Enregistre l’image de la fenêtre une fois le graphe dessiné, puis quitte.</translation>
    </message>
    <message>
        <source>Makes --screenshot wait for the shapes, the check and the run too.</source>
        <translation>Fait aussi attendre à --screenshot les formes, la vérification et l’exécution.</translation>
    </message>
    <message>
        <source>The theme for this run: light or dark.</source>
        <translation>light ou dark, pour cette fois seulement.</translation>
    </message>
    <message>
        <source>Makes --screenshot report as one JSON object.</source>
        <translation>Fait produire à --screenshot son rapport sous forme d’un objet JSON.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation>--theme attend light ou dark, et non &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No display is available for the window. See --help for the commands that work without one.</source>
        <translation>Aucun écran où ouvrir la fenêtre. Voir --help pour les commandes qui s’en passent.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Le fichier a changé</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Saving replaces that version; Save As keeps both.</source>
        <translation>Un autre programme a modifié %1 depuis son ouverture. Enregistrer remplace cette version&#xa0;; Enregistrer sous garde les deux.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modèles ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX text (*.onnxtxt)</source>
        <translation>Texte ONNX (*.onnxtxt)</translation>
    </message>
    <message>
        <source>ONNX as JSON (*.json)</source>
        <translation>ONNX en JSON (*.json)</translation>
    </message>
    <message>
        <source>ONNX as textproto (*.textproto)</source>
        <translation>ONNX en textproto (*.textproto)</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>Enregistrer le modèle sous</translation>
    </message>
    <message>
        <source>Save the history as a recipe</source>
        <translation>Enregistrer l’historique comme recette</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Recettes (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved</source>
        <translation>La recette n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Apply a recipe or a parameter replacement file</source>
        <translation>Appliquer une recette ou un fichier de remplacement de paramètres</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>Images SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Graphviz source (*.dot)</source>
        <translation>Source Graphviz (*.dot)</translation>
    </message>
    <message>
        <source>Export the image</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>The image was not exported</source>
        <translation>L’image n’a pas été exportée</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation>
            <numerusform>%n nœud copié, poids compris.</numerusform>
            <numerusform>%n nœuds copiés, poids compris.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>To disconnect an input, click its edge first.</source>
        <translation>Cliquez sur l’arête qui entre dans un nœud pour la déconnecter.</translation>
    </message>
    <message>
        <source>Delete with its unused i&amp;nputs</source>
        <translation>Supprimer avec ses &amp;dépendances exclusives</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>Co&amp;ntourner</translation>
    </message>
    <message>
        <source>Rena&amp;me the value…</source>
        <translation>&amp;Renommer la valeur…</translation>
    </message>
    <message>
        <source>Change the o&amp;perator…</source>
        <translation>Changer l’&amp;opérateur…</translation>
    </message>
    <message>
        <source>Insert a &amp;Transpose…</source>
        <translation>Insérer un &amp;Transpose…</translation>
    </message>
    <message>
        <source>Add an &amp;input…</source>
        <translation>Ajo&amp;uter une entrée…</translation>
    </message>
    <message>
        <source>Make it an &amp;output</source>
        <translation>En fa&amp;ire une sortie</translation>
    </message>
    <message>
        <source>Add an o&amp;utput…</source>
        <translation>Ajouter une &amp;sortie…</translation>
    </message>
    <message>
        <source>Set an input&apos;s &amp;shape…</source>
        <translation>Définir la &amp;forme d’une entrée…</translation>
    </message>
    <message>
        <source>Transpose t&amp;he input or output…</source>
        <translation>&amp;Transposer l’entrée ou la sortie…</translation>
    </message>
    <message>
        <source>&amp;Reorder inputs and outputs…</source>
        <translation>Ré&amp;ordonner les entrées et sorties…</translation>
    </message>
    <message>
        <source>&amp;Extract a part…</source>
        <translation>&amp;Extraire une partie…</translation>
    </message>
    <message>
        <source>Mer&amp;ge a model…</source>
        <translation>Fusionner un &amp;modèle…</translation>
    </message>
    <message>
        <source>Prefi&amp;x names…</source>
        <translation>&amp;Préfixer les noms…</translation>
    </message>
    <message>
        <source>&amp;View the values…</source>
        <translation>&amp;Voir les valeurs…</translation>
    </message>
    <message>
        <source>&amp;Add a weight…</source>
        <translation>Ajouter un poi&amp;ds…</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>Re&amp;mplir…</translation>
    </message>
    <message>
        <source>&amp;Replace from a file…</source>
        <translation>Remplacer depuis un fic&amp;hier…</translation>
    </message>
    <message>
        <source>&amp;Cast…</source>
        <translation>&amp;Convertir le type…</translation>
    </message>
    <message>
        <source>&amp;Import weights by name…</source>
        <translation>En &amp;importer plusieurs par nom…</translation>
    </message>
    <message>
        <source>&amp;Export weights…</source>
        <translation>&amp;Exporter la sélection, ou tout…</translation>
    </message>
    <message>
        <source>Turn into an in&amp;put</source>
        <translation>Trans&amp;former en entrée</translation>
    </message>
    <message>
        <source>Turn into a &amp;weight…</source>
        <translation>Transformer en &amp;poids…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graphe</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>&amp;Poids</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Color by</source>
        <translation>&amp;Colorer par</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Pa&amp;nneaux</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Exécuter</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Appre&amp;ndre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save with external &amp;data…</source>
        <translation>Enregistrer avec &amp;données externes…</translation>
    </message>
    <message>
        <source>A&amp;pply a recipe…</source>
        <translation>&amp;Appliquer une recette…</translation>
    </message>
    <message>
        <source>Save the &amp;history as a recipe…</source>
        <translation>Enregistrer l’&amp;historique comme recette…</translation>
    </message>
    <message>
        <source>&amp;Export the image…</source>
        <translation>E&amp;xporter l’image…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>Add &amp;loss…</source>
        <translation>A&amp;jouter une perte…</translation>
    </message>
    <message>
        <source>Add &amp;penalty…</source>
        <translation>&amp;Ajouter une pénalité…</translation>
    </message>
    <message>
        <source>Re&amp;write…</source>
        <translation>&amp;Réécrire…</translation>
    </message>
    <message>
        <source>Add &amp;gradients…</source>
        <translation>Ajouter les &amp;gradients…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>En&amp;traîner…</translation>
    </message>
    <message>
        <source>Compare &amp;versions…</source>
        <translation>Comparer des &amp;versions…</translation>
    </message>
    <message>
        <source>Mark as &amp;trainable</source>
        <translation>Mar&amp;quer comme entraînable</translation>
    </message>
    <message>
        <source>Mark as &amp;not trainable</source>
        <translation>Marquer comme non entraîna&amp;ble</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>Cadrer le &amp;graphe</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Unfold all blocks</source>
        <translation>&amp;Déplier tous les blocs</translation>
    </message>
    <message>
        <source>Fold to the o&amp;verview</source>
        <translation>Replier en &amp;vue d’ensemble</translation>
    </message>
    <message>
        <source>Unfold the selected &amp;block</source>
        <translation>Dé&amp;plier le bloc sélectionné</translation>
    </message>
    <message>
        <source>Fol&amp;d around the selection</source>
        <translation>Replier autour de la s&amp;élection</translation>
    </message>
    <message>
        <source>&amp;Leave the subgraph</source>
        <translation>&amp;Quitter le sous-graphe</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation>Résultat sui&amp;vant</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Résultat précéd&amp;ent</translation>
    </message>
    <message>
        <source>Hide &amp;shape arithmetic</source>
        <translation>Masquer le calcul des &amp;formes</translation>
    </message>
    <message>
        <source>&amp;Trace the selection&apos;s inputs and outputs</source>
        <translation>&amp;Suivre l’amont et l’aval de la sélection</translation>
    </message>
    <message>
        <source>&amp;Horizontal flow</source>
        <translation>Flux &amp;horizontal</translation>
    </message>
    <message>
        <source>Operator &amp;family</source>
        <translation>&amp;Famille d’opérateurs</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>&amp;Paramètres</translation>
    </message>
    <message>
        <source>&amp;Multiply-adds</source>
        <translation>&amp;Multiplications-additions</translation>
    </message>
    <message>
        <source>&amp;Gradient norm, while training</source>
        <translation>Norme du &amp;gradient, à l’entraînement</translation>
    </message>
    <message>
        <source>&amp;Value range</source>
        <translation>Plage de &amp;valeurs</translation>
    </message>
    <message>
        <source>Share of &amp;zeros</source>
        <translation>Part de &amp;zéros</translation>
    </message>
    <message>
        <source>&amp;Time per node</source>
        <translation>&amp;Temps par nœud</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>Rés&amp;umé…</translation>
    </message>
    <message>
        <source>As O&amp;NNX text…</source>
        <translation>En te&amp;xte ONNX…</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Mini-carte</translation>
    </message>
    <message>
        <source>Run with new rand&amp;om inputs</source>
        <translation>Exécuter sur d’&amp;autres entrées</translation>
    </message>
    <message>
        <source>&amp;Inputs…</source>
        <translation>Ent&amp;rées…</translation>
    </message>
    <message>
        <source>Pro&amp;vider and custom operators…</source>
        <translation>&amp;Fournisseur et opérateurs personnalisés…</translation>
    </message>
    <message>
        <source>&amp;Compare with expected outputs…</source>
        <translation>&amp;Comparer aux sorties attendues…</translation>
    </message>
    <message>
        <source>&amp;Export the outputs…</source>
        <translation>E&amp;xporter les sorties…</translation>
    </message>
    <message>
        <source>Find the first &amp;NaN or infinity</source>
        <translation>Trouver le premier &amp;NaN ou infini</translation>
    </message>
    <message>
        <source>&amp;Pin or unpin the value</source>
        <translation>Épin&amp;gler ou désépingler la valeur</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Pas &amp;suivant</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Pas &amp;précédent</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .png.</source>
        <translation>Impossible d’écrire %1&#xa0;: donnez-lui l’extension .png.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>A new language takes effect after a restart. The translations were made by a language model.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage. Les traductions ont été produites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Graft cannot look at values inside a %1 node.</source>
        <translation>Graft ne peut pas observer les valeurs à l’intérieur d’un nœud %1.</translation>
    </message>
    <message>
        <source>The body of &apos;%1&apos; has too few outputs.</source>
        <translation>Le corps de &apos;%1&apos; a trop peu de sorties.</translation>
    </message>
    <message>
        <source>Inside a subgraph or a function, Graft can only show tensors whose type is known.</source>
        <translation>Dans un sous-graphe ou une fonction, Graft ne peut afficher que les tenseurs de type connu.</translation>
    </message>
    <message>
        <source>Nothing calls this function.</source>
        <translation>Rien n’appelle cette fonction.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation>&apos;%1&apos; de type %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 a échoué. %2</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>Il a reçu %1.</translation>
    </message>
    <message>
        <source>%1 keeps the shape of &apos;%2&apos;.</source>
        <translation>%1 garde la forme de &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>It follows from the rule of %1 for &apos;%2&apos; and its other inputs.</source>
        <translation>Elle découle de la règle de %1 pour &apos;%2&apos; et ses autres entrées.</translation>
    </message>
    <message>
        <source>repeated along a new axis of %1</source>
        <translation>répété le long d’un nouvel axe de taille %1</translation>
    </message>
    <message>
        <source>stretched from 1 to %1 on axis %2</source>
        <translation>étiré de 1 à %1 sur l’axe %2</translation>
    </message>
    <message>
        <source>  &apos;%1&apos; (%2) is %3.</source>
        <translation>  &apos;%1&apos; (%2) est %3.</translation>
    </message>
    <message>
        <source>used for every element</source>
        <translation>utilisé pour chaque élément</translation>
    </message>
    <message>
        <source>%1 works element by element, and keeps its inputs&apos; shape.</source>
        <translation>%1 opère élément par élément et garde la forme de ses entrées.</translation>
    </message>
    <message>
        <source>%1 broadcasts: its inputs&apos; shapes line up from the right.</source>
        <translation>%1 applique le broadcasting&#xa0;: les formes de ses entrées s’alignent par la droite.</translation>
    </message>
    <message>
        <source>%1 of %2 and %3: the shared dimension %4 is summed over.</source>
        <translation>%1 de %2 et %3&#xa0;: la taille commune %4 disparaît dans la somme.</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 transposé</translation>
    </message>
    <message>
        <source>  %1 rows come from &apos;%2&apos;, and %3 columns from &apos;%4&apos;.</source>
        <translation>  %1 lignes viennent de &apos;%2&apos;, et %3 colonnes de &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>%1 keeps the batch, and its weight gives it %2 channels.</source>
        <translation>%1 garde le lot, et son poids lui donne %2 canaux.</translation>
    </message>
    <message>
        <source>%1 keeps the batch and the %2 channels.</source>
        <translation>%1 garde le lot et les %2 canaux.</translation>
    </message>
    <message>
        <source>(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5</source>
        <translation>(%1 + padding %2 − noyau %3) / stride %4 + 1, arrondi %5</translation>
    </message>
    <message>
        <source>up</source>
        <translation>par excès</translation>
    </message>
    <message>
        <source>down</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>%1 × stride %2</source>
        <translation>%1 × stride %2</translation>
    </message>
    <message>
        <source>%1 / stride %2, rounded up</source>
        <translation>%1 / stride %2, arrondi par excès</translation>
    </message>
    <message>
        <source>(%1 − 1) × stride %2 + kernel %3 − padding %4</source>
        <translation>(%1 − 1) × stride %2 + noyau %3 − padding %4</translation>
    </message>
    <message>
        <source>  Axis %1: %2 = %3</source>
        <translation>  Axe %1&#xa0;: %2 = %3</translation>
    </message>
    <message>
        <source>  Axis %1 goes from %2 to %3.</source>
        <translation>  L’axe %1 passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 has no axes, and noop_with_empty_axes: it reduces nothing.</source>
        <translation>%1 n’a pas d’axes, et a noop_with_empty_axes&#xa0;: il ne réduit rien.</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and leaves each with size 1.</source>
        <translation>%1 réduit des axes de %2, et laisse chacun à la taille 1.</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and drops them.</source>
        <translation>%1 réduit des axes de %2, et les supprime.</translation>
    </message>
    <message>
        <source>Transpose reorders the axes of %1.</source>
        <translation>Transpose réordonne les axes de %1.</translation>
    </message>
    <message>
        <source>  Axis %1 (%2) was axis %3.</source>
        <translation>  L’axe %1 (%2) était l’axe %3.</translation>
    </message>
    <message>
        <source>Concat joins %1; their sizes add up on axis %2.</source>
        <translation>Concat assemble %1&#xa0;; leurs tailles s’additionnent sur l’axe %2.</translation>
    </message>
    <message>
        <source>Reshape keeps the elements of %1 in order, and takes its shape from the values of &apos;%2&apos;.</source>
        <translation>Reshape garde les éléments de %1 dans l’ordre, et tire sa forme des valeurs de &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Flatten multiplies the sizes of %1 before axis %2, and those from there on.</source>
        <translation>Flatten multiplie les tailles de %1 avant l’axe %2, puis celles à partir de cet axe.</translation>
    </message>
    <message>
        <source>Gather replaces axis %1 of %2 by the shape of its indices, %3.</source>
        <translation>Gather remplace l’axe %1 de %2 par la forme de ses indices, %3.</translation>
    </message>
    <message>
        <source>Expand broadcasts to the shape that &apos;%1&apos; holds.</source>
        <translation>Expand étend par broadcasting à la forme que contient &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Squeeze drops axes of size 1 from %1.</source>
        <translation>Squeeze retire de %1 des axes de taille 1.</translation>
    </message>
    <message>
        <source>Unsqueeze adds axes of size 1 to %1.</source>
        <translation>Unsqueeze ajoute à %1 des axes de taille 1.</translation>
    </message>
    <message>
        <source>Shape gives one number for each axis of %1.</source>
        <translation>Shape donne un nombre par axe de %1.</translation>
    </message>
    <message>
        <source>It is the shape of the tensor in the %1 node.</source>
        <translation>C’est la forme du tenseur du nœud %1.</translation>
    </message>
    <message>
        <source>It follows from the outputs of the %1 node&apos;s subgraphs.</source>
        <translation>Elle découle de ce que produisent les sous-graphes du %1.</translation>
    </message>
    <message>
        <source>The output shape of %1 depends on the values of its inputs, not only on their shapes.</source>
        <translation>%1 tire sa forme des valeurs qu’il lit, et non de leur forme.</translation>
    </message>
    <message>
        <source>%1 changes the sizes of %2.</source>
        <translation>%1 modifie les tailles de %2.</translation>
    </message>
    <message>
        <source>%1 is axis %2 of the input &apos;%3&apos;.</source>
        <translation>%1 est l’axe %2 de l’entrée &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The shape is that of the stored tensor.</source>
        <translation>La forme est celle du tenseur stocké.</translation>
    </message>
    <message>
        <source>The model declares this shape.</source>
        <translation>Le modèle déclare cette forme.</translation>
    </message>
    <message>
        <source>The model declares this shape. A name stands for a size that the caller chooses.</source>
        <translation>Le modèle déclare cette forme. Un nom représente une taille choisie par l’appelant.</translation>
    </message>
    <message>
        <source>The value comes from outside this graph, and keeps its shape.</source>
        <translation>La valeur vient de l’extérieur de ce graphe et garde sa forme.</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite among %3</source>
        <translation>%1 NaN et %2 infini(s) sur %3</translation>
    </message>
    <message>
        <source>%1 NaN among %2</source>
        <translation>%1 NaN sur %2</translation>
    </message>
    <message>
        <source>%1 infinite among %2</source>
        <translation>%1 infini(s) sur %2</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has %2.</source>
        <translation>L’entrée &apos;%1&apos; contient %2.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; gives %3.</source>
        <translation>%1 &apos;%2&apos; donne %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2.</source>
        <translation>&apos;%1&apos; contient déjà %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from %2 to %3.</source>
        <translation>&apos;%1&apos; va de %2 à %3.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>type</source>
        <translation>type</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3</source>
        <translation>Éléments différents&#xa0;: %1 sur %2, écart maximal %3</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>comes from another node</source>
        <translation>vient d’un autre nœud</translation>
    </message>
    <message>
        <source>was &apos;%1&apos;</source>
        <translation>anciennement &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>in %1 of &apos;%2&apos;</source>
        <translation>dans %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>opérateur</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>input %1 comes from another node</source>
        <translation>l’entrée %1 vient d’un autre nœud</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>entrée %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>sorties</translation>
    </message>
    <message>
        <source>version</source>
        <translation>version</translation>
    </message>
    <message>
        <source>the defaults of its attributes</source>
        <translation>les valeurs par défaut de ses attributs</translation>
    </message>
    <message>
        <source>in the function %1</source>
        <translation>dans la fonction %1</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>Renommages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The models have the same structure and weights.</source>
        <translation>Même structure et mêmes poids.</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>Ajouts&#xa0;: %1, suppressions&#xa0;: %2, modifications&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Weights: %3 → %4.</source>
        <translation>Nœuds&#xa0;: %1 → %2. Poids&#xa0;: %3 → %4.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>The first model does not run: %1</source>
        <translation>Le premier modèle ne s’exécute pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>The second model does not run: %1</source>
        <translation>Le second modèle ne s’exécute pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>This value was not computed in this run.</source>
        <translation>Cette exécution n’est pas passée par ici.</translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation>
            <numerusform>Calculée %n fois.</numerusform>
            <numerusform>Calculée %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click the weight to see it.</source>
        <translation>Double-cliquez sur le poids pour le voir.</translation>
    </message>
    <message>
        <source>Its type is not known.</source>
        <translation>Son type est inconnu.</translation>
    </message>
    <message>
        <source>Was %1.</source>
        <translation>Auparavant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unchanged.</source>
        <translation>Inchangée.</translation>
    </message>
    <message>
        <source>Changed by %1, from %2.</source>
        <translation>A varié de %1, à partir de %2.</translation>
    </message>
    <message>
        <source>%1 of %2 changed, by up to %3.</source>
        <translation>Modifiés&#xa0;: %1 sur %2, écart maximal %3.</translation>
    </message>
    <message>
        <source>The model no longer has this value.</source>
        <translation>Elle n’est pas dans le modèle actuellement.</translation>
    </message>
    <message>
        <source>%1: the class &apos;%2&apos; is number %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>%1&#xa0;: la classe &apos;%2&apos; porte le numéro %3, or les classes du modèle vont de 0 à %4.</translation>
    </message>
    <message>
        <source>%1: the class is missing (&apos;%2&apos;).</source>
        <translation>%1&#xa0;: la classe est manquante (&apos;%2&apos;).</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is none of the classes %3.</source>
        <translation>%1&#xa0;: &apos;%2&apos; ne fait pas partie des classes %3.</translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation>Classes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 classes, and the model has %3. %4</source>
        <translation>La colonne &apos;%1&apos; nomme %2 classes, or le modèle en a %3. %4</translation>
    </message>
    <message>
        <source>%1: the class %2 is not among the model&apos;s %3.</source>
        <translation>%1&#xa0;: la classe %2 ne fait pas partie des %3 du modèle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a 1 at the class that the column &apos;%2&apos; names.</source>
        <translation>&apos;%1&apos; a un 1 à la classe que désigne la colonne &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>No column is left to feed an input.</source>
        <translation>Il ne reste aucune colonne pour alimenter une entrée.</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>Sans emploi&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation>
            <numerusform>colonne %1</numerusform>
            <numerusform>colonnes %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no column &apos;%1&apos;, only the %2.</source>
        <translation>Il n’y a pas de colonne &apos;%1&apos;, seulement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Skipped the index column.</source>
        <translation>Colonne d’index ignorée.</translation>
    </message>
    <message>
        <source>The table has one column too many. The first may be an index, or the last a label. Ignore one of them.</source>
        <translation>Il y a une colonne de trop. La première est peut-être un index, ou la dernière une étiquette&#xa0;: ignorez-en une.</translation>
    </message>
    <message>
        <source>The table has no column for &apos;%1&apos;, so it is generated.</source>
        <translation>La table n’a plus de colonne pour &apos;%1&apos;, qui est donc générée.</translation>
    </message>
    <message>
        <source>No columns are named like the inputs &apos;%1&apos; and &apos;%2&apos;. Choose the columns for each of them.</source>
        <translation>Les entrées &apos;%1&apos; et &apos;%2&apos; n’ont pas de colonne à leur nom. Indiquez quelles colonnes les alimentent.</translation>
    </message>
    <message>
        <source>Any of the %1 may be the label. Choose the label column, or ignore one of them.</source>
        <translation>Les %1 peuvent chacune être l’étiquette. Ignorez-en une, ou indiquez la bonne.</translation>
    </message>
    <message>
        <source>The table has one column too many. &apos;%1&apos; may be an index, or &apos;%2&apos; a label. Ignore one of them.</source>
        <translation>Il y a une colonne de trop. &apos;%1&apos; est peut-être un index, ou &apos;%2&apos; une étiquette&#xa0;: ignorez-en une.</translation>
    </message>
    <message>
        <source>Input &apos;%1&apos;: %2</source>
        <translation>Entrée &apos;%1&apos;&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose a file for it.</source>
        <translation>Choisissez-lui un fichier.</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. It has %3.</source>
        <translation>%1 n’a pas de tableau &apos;%2&apos;. Il contient %3.</translation>
    </message>
    <message>
        <source>typed values</source>
        <translation>valeurs saisies</translation>
    </message>
    <message>
        <source>The folder %1 has %2 inputs, and the model takes %3.</source>
        <translation>Le dossier %1 contient %2 entrées, or le modèle en attend %3.</translation>
    </message>
    <message>
        <source>No array of %1 is named like an input, such as &apos;%2&apos;. It has %3.</source>
        <translation>Aucun tableau de %1 ne porte le nom d’une entrée, comme &apos;%2&apos;. Il contient %3.</translation>
    </message>
    <message>
        <source>%1 holds one array, but the model has %2 inputs. Assign the file to one input.</source>
        <translation>%1 contient une seule valeur, or le modèle a %2 entrées à alimenter. Attribuez-la à l’une d’elles.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, as in the data, instead of %3.</source>
        <translation>&apos;%1&apos; vaut %2 comme dans les données, et non %3.</translation>
    </message>
    <message>
        <source>There is a closing bracket without an opening one.</source>
        <translation>Un crochet est fermé sans avoir été ouvert.</translation>
    </message>
    <message>
        <source>The nested lists have different lengths: %1 and %2.</source>
        <translation>Une liste a %1 éléments, et sa voisine %2.</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Un crochet n’est pas fermé.</translation>
    </message>
    <message>
        <source>It takes a %1, which only a .pb file can hold.</source>
        <translation>Elle attend le type %1, que seul un fichier .pb peut contenir.</translation>
    </message>
    <message>
        <source>It takes %1, and the values have the shape %2.</source>
        <translation>Elle attend %1, or les valeurs ont la forme %2.</translation>
    </message>
    <message>
        <source>Read &apos;%1&apos; as %2, from %3.</source>
        <translation>&apos;%1&apos; a été lue comme %2, à partir de %3.</translation>
    </message>
    <message>
        <source>Converted &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; a été convertie de %2 en %3.</translation>
    </message>
    <message>
        <source>Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]].</source>
        <translation>Saisissez ses valeurs, par exemple 1, 2, 3 ou [[1, 2], [3, 4]].</translation>
    </message>
    <message>
        <source>Lists and single values are mixed at the same level of brackets.</source>
        <translation>Les crochets ne définissent pas une forme&#xa0;: des listes et des valeurs se côtoient.</translation>
    </message>
    <message numerus="yes">
        <source>The shape %1 cannot be filled with %n value(s).</source>
        <translation>
            <numerusform>%n valeur ne remplit pas %1.</numerusform>
            <numerusform>%n valeurs ne remplissent pas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; would have the shape %2, which is too large to generate.</source>
        <translation>L’entrée &apos;%1&apos; aurait la forme %2, trop grande pour être générée.</translation>
    </message>
    <message>
        <source>Graft cannot generate values of type %1 for the input &apos;%2&apos;.</source>
        <translation>Graft ne peut pas générer de valeurs de type %1 pour l’entrée &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The folder %1 has no images.</source>
        <translation>Le dossier %1 ne contient pas d’images.</translation>
    </message>
    <message>
        <source>Cannot read the image %1: %2.</source>
        <translation>Impossible de lire l’image %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It takes %1, which is not the shape of an image.</source>
        <translation>Elle attend %1, qui n’est pas la forme d’une image.</translation>
    </message>
    <message>
        <source>It takes %1, which as %2 has %3 channels. An image has 1, 3 or 4.</source>
        <translation>Elle attend %1, soit %3 canaux en %2. Une image en a 1, 3 ou 4.</translation>
    </message>
    <message>
        <source>There are %1 normalization values for %2 channels.</source>
        <translation>Il y a %1 nombres de normalisation pour %2 canaux.</translation>
    </message>
    <message>
        <source>%1 is not the shape of an image.</source>
        <translation>%1 n’est pas la forme d’une image.</translation>
    </message>
    <message>
        <source>The standard deviation must not be 0.</source>
        <translation>L’écart type ne doit pas être nul.</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>The first row is 0, 1, 2…, which may be pandas&apos; column numbers. Specify whether the table has a header.</source>
        <translation>Sa première ligne compte 0, 1, 2…, comme pandas numérote les colonnes. Indiquez s’il y a un en-tête.</translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, but each row has %n value(s).</source>
        <translation>
            <numerusform>L’entrée &apos;%1&apos; attend %2, que des lignes de %n valeur ne remplissent pas.</numerusform>
            <numerusform>L’entrée &apos;%1&apos; attend %2, que des lignes de %n valeurs ne remplissent pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model takes %1 rows at a time, and the table has %2.</source>
        <translation>Le modèle prend %1 lignes à la fois, or la table en a %2.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows are used.</source>
        <translation>Seules les %1 premières lignes sur %2 sont utilisées.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>Impossible de lire %1. %2</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>Impossible d’utiliser %1. %2</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3.</source>
        <translation>La ligne %1 de &apos;%2&apos; contient %3.</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>La ligne %1 de &apos;%2&apos; a la classe %3, or les classes du modèle vont de 0 à %4.</translation>
    </message>
    <message>
        <source>The model has no input with a row for each sample.</source>
        <translation>Le modèle n’a pas d’entrée avec une ligne par échantillon.</translation>
    </message>
    <message>
        <source>The data has no values for the input &apos;%1&apos;.</source>
        <translation>Les données ne contiennent rien pour l’entrée &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so all samples have the same weight.</source>
        <translation>Les données ne contiennent pas &apos;%1&apos;&#xa0;; tous les échantillons comptent donc autant.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, and &apos;%3&apos; has %4.</source>
        <translation>&apos;%1&apos; a %2 lignes, et &apos;%3&apos; en a %4.</translation>
    </message>
    <message>
        <source>Graft cannot train with the type %1 of the input &apos;%2&apos;.</source>
        <translation>Graft ne peut pas entraîner sur des valeurs de type %1, comme celles de &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>Le modèle n’a pas de perte &apos;%1&apos;. Ajoutez-en d’abord une.</translation>
    </message>
    <message>
        <source>The epochs and the batch size must be at least 1.</source>
        <translation>Le nombre d’époques et la taille de lot doivent valoir au moins 1.</translation>
    </message>
    <message>
        <source>The learning rate must be positive.</source>
        <translation>Le taux d’apprentissage doit être strictement positif.</translation>
    </message>
    <message>
        <source>The validation share must be at least 0 and below 1.</source>
        <translation>La part de validation doit valoir au moins 0, et moins de 1.</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>perte %1</translation>
    </message>
    <message>
        <source>Too few of the %1 rows are left to train on.</source>
        <translation>Sur les %1 lignes, il en reste trop peu pour l’entraînement.</translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the batch size is %1.</source>
        <translation>Le lot du modèle est fixe&#xa0;; la taille de lot est donc %1.</translation>
    </message>
    <message>
        <source>Graft has no gradient for its input %1, &apos;%2&apos;.</source>
        <translation>Graft n’a pas de gradient pour son entrée %1, &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>It may run in training mode.</source>
        <translation>Il peut s’exécuter en mode entraînement.</translation>
    </message>
    <message>
        <source>Inlined the functions first.</source>
        <translation>Les fonctions ont d’abord été intégrées au graphe.</translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation>
            <numerusform>%n nœud a d’abord été développé, selon la définition d’ONNX.</numerusform>
            <numerusform>%n nœuds ont d’abord été développés, selon la définition d’ONNX.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only floats have gradients.</source>
        <translation>&apos;%1&apos; est de type %2, or seuls les flottants ont des gradients.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; is on the path to the loss. %3</source>
        <translation>Le nœud %1 &apos;%2&apos; se trouve sur le chemin de la perte. %3</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it.</source>
        <translation>La perte ne varie pas avec %1, ou seulement par paliers.</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it, so that gradient is 0.</source>
        <translation>La perte ne varie pas avec %1, ou seulement par paliers&#xa0;; ce gradient est donc nul.</translation>
    </message>
    <message>
        <source>Graft has no gradient for %1.</source>
        <translation>Graft n’a pas de gradient pour %1.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; blocks its gradient.</source>
        <translation>Le %1 &apos;%2&apos; le sépare de la perte.</translation>
    </message>
    <message>
        <source>The loss does not depend on this weight.</source>
        <translation>La perte n’atteint pas ce poids.</translation>
    </message>
    <message>
        <source>Graft has no gradient through its statistics.</source>
        <translation>Graft n’a pas de gradient à travers ses statistiques.</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; has no subgraph &apos;%2&apos;.</source>
        <translation>Le nœud &apos;%1&apos; n’a pas de sous-graphe &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The model has no subgraph &apos;%1&apos;. A subgraph&apos;s path consists of pairs of a node and an attribute.</source>
        <translation>Le modèle n’a pas de &apos;%1&apos;. Le chemin d’un sous-graphe est fait de paires nœud-attribut.</translation>
    </message>
    <message>
        <source>Graft cannot make values of type %1.</source>
        <translation>Graft ne peut pas créer de valeurs de type %1.</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 ne tient pas dans le type %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Graft cannot make a tensor of type %1.</source>
        <translation>Graft ne peut pas créer de tenseur de type %1.</translation>
    </message>
    <message>
        <source>Complex numbers do not fit the type %1.</source>
        <translation>Les nombres complexes ne tiennent pas dans le type %1.</translation>
    </message>
    <message>
        <source>At element %1: %2</source>
        <translation>À l’élément %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The model uses opset %1, and this needs opset %2 or later.</source>
        <translation>Le modèle utilise l’opset %1, or il faut ici l’opset %2 ou ultérieur.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is recursive, which ONNX forbids.</source>
        <translation>La fonction &apos;%1&apos; est récursive, ce qu’ONNX interdit.</translation>
    </message>
    <message>
        <source>Functions call each other more than %1 deep.</source>
        <translation>Les fonctions s’appellent sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>With its functions expanded, the model has more than %1 nodes.</source>
        <translation>Une fois ses fonctions développées, le modèle a plus de %1 nœuds.</translation>
    </message>
    <message>
        <source>A graph with sparse initializers cannot be inlined.</source>
        <translation>Un graphe avec des initialiseurs creux ne peut pas être intégré.</translation>
    </message>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation>
            <numerusform>graphe de %n nœud</numerusform>
            <numerusform>graphe de %n nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse %1</source>
        <translation>%1 creux</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… %1 en tout</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>échelle %1, point zéro %2</translation>
    </message>
    <message>
        <source>a scale for each block of %1 on axis %2</source>
        <translation>une échelle par bloc de %1 sur l’axe %2</translation>
    </message>
    <message>
        <source>a scale for each of %1 channels on axis %2</source>
        <translation>une échelle pour chacun des %1 canaux de l’axe %2</translation>
    </message>
    <message>
        <source>Element %1 is NaN, which cannot be quantized.</source>
        <translation>L’élément %1 est NaN et ne peut pas être quantifié.</translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1 at byte %2: %3.</source>
        <translation>Impossible de lire %1 à l’octet %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>the file ends there</source>
        <translation>le fichier s’arrête là</translation>
    </message>
    <message>
        <source>Another program changed %1 after it was opened, so its weights can no longer be read. Reload it.</source>
        <translation>Un autre programme a modifié %1 après son ouverture&#xa0;; ses poids ne sont donc plus lisibles. Rechargez-le.</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values and %2 indices.</source>
        <translation>Le tenseur creux a %1 valeurs et %2 indices.</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor lies outside its shape.</source>
        <translation>L’indice %1 du tenseur creux est hors de sa forme.</translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; at present.</source>
        <translation>Le modèle n’a pas de poids &apos;%1&apos; actuellement.</translation>
    </message>
    <message>
        <source>The tensor does not hold the elements of %1.</source>
        <translation>Le tenseur ne contient pas les éléments de %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>billions</comment>
        <translation>%1 Md</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 K</source>
        <comment>thousands</comment>
        <translation>%1 k</translation>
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
        <translation>scalaire</translation>
    </message>
    <message>
        <source>The file is truncated, or is not a TensorProto.</source>
        <translation>Il est tronqué, ou n’est pas un TensorProto.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>Its name must end in .npy, .npz, .pb or .csv.</source>
        <translation>Son nom doit se terminer par .npy, .npz, .pb ou .csv.</translation>
    </message>
    <message>
        <source>The name %1 must end in .npy, .npz, .pb or .csv.</source>
        <translation>Le nom %1 doit se terminer par .npy, .npz, .pb ou .csv.</translation>
    </message>
    <message>
        <source>Only an .npz file can hold several tensors.</source>
        <translation>Seul un fichier .npz peut contenir plusieurs tenseurs.</translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to a Hugging Face cache. Save it under another name.</source>
        <translation>Impossible d’écrire %1&#xa0;: il appartient à un cache Hugging Face. Enregistrez-le sous un autre nom.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>La cellule est vide.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a different decimal mark from the rest of the table.</source>
        <translation>&apos;%1&apos; n’a pas le même signe décimal que le reste de la table.</translation>
    </message>
    <message>
        <source>The external data&apos;s %1 is &apos;%2&apos;, which is not a valid number of bytes.</source>
        <translation>Le champ %1 des données externes vaut &apos;%2&apos;, qui n’est pas un nombre d’octets.</translation>
    </message>
    <message>
        <source>The data file %1 is missing.</source>
        <translation>Le fichier de données %1 est introuvable.</translation>
    </message>
    <message>
        <source>The data file %1 is outside the model&apos;s folder, so it is not read.</source>
        <translation>Le fichier de données %1 est hors du dossier du modèle&#xa0;; il n’est donc pas lu.</translation>
    </message>
    <message>
        <source>The tensor has the invalid shape %1.</source>
        <translation>Le tenseur a la forme impossible %1.</translation>
    </message>
    <message>
        <source>The data file %1 is truncated: it has only %2 bytes.</source>
        <translation>Le fichier de données %1 est tronqué&#xa0;: il n’a que %2 octets.</translation>
    </message>
    <message>
        <source>The data is marked as external, but no file is named.</source>
        <translation>Les données sont marquées comme externes, mais aucun fichier n’est indiqué.</translation>
    </message>
    <message>
        <source>The data is marked as external, but is also stored in the model.</source>
        <translation>Les données sont marquées comme externes, mais sont aussi stockées dans le modèle.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at line %3, column %4.</source>
        <translation>%1 n’est pas du JSON valide&#xa0;: %2, ligne %3, colonne %4.</translation>
    </message>
    <message>
        <source>In %1, the name &apos;%2&apos; exceeds the limit of %3 bytes.</source>
        <translation>Dans %1, le nom &apos;%2&apos; dépasse la limite de %3 octets.</translation>
    </message>
    <message>
        <source>In %1, &apos;%2&apos; exceeds the limit of %3 dimensions.</source>
        <translation>Dans %1, &apos;%2&apos; dépasse la limite de %3 dimensions.</translation>
    </message>
    <message>
        <source>%1 nests its subgraphs or types too deeply, at byte %2.</source>
        <translation>%1 imbrique trop profondément ses sous-graphes ou ses types, à l’octet %2.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nodes.</source>
        <translation>%1 dépasse la limite de %2 nœuds.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 protobuf messages, at byte %3.</source>
        <translation>%1 dépasse la limite de %2 parties, à l’octet %3.</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model.</source>
        <translation>%1 n’est pas un modèle ONNX.</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model: it looks like %2.</source>
        <translation>%1 n’est pas un modèle ONNX&#xa0;: on dirait %2.</translation>
    </message>
    <message>
        <source>%1 holds no graph. It is truncated, or is not an ONNX model.</source>
        <translation>%1 ne contient pas de graphe&#xa0;: il est tronqué, ou n’est pas un modèle ONNX.</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends after %2 bytes, in the middle of the part that starts at byte %3.</source>
        <translation>%1 est tronqué&#xa0;: il s’arrête après %2 octets, au milieu de la partie qui commence à l’octet %3.</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2, or is not an ONNX model.</source>
        <translation>%1 est endommagé à l’octet %2, ou n’est pas un modèle ONNX.</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with &apos;git lfs pull&apos;</source>
        <translation>un pointeur Git LFS&#xa0;; récupérez le vrai fichier avec &apos;git lfs pull&apos;</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax; give the file the suffix .onnxtxt</source>
        <translation>la syntaxe textuelle d’ONNX&#xa0;; donnez au fichier l’extension .onnxtxt</translation>
    </message>
    <message>
        <source>ONNX&apos;s textproto form; give the file the suffix .textproto</source>
        <translation>le format textproto d’ONNX&#xa0;; donnez au fichier l’extension .textproto</translation>
    </message>
    <message>
        <source>an HTML page or XML; the download may have failed</source>
        <translation>une page HTML ou du XML&#xa0;; le téléchargement a peut-être échoué</translation>
    </message>
    <message>
        <source>JSON text; if that is a model, give the file the suffix .json</source>
        <translation>du texte JSON&#xa0;; si c’est un modèle, donnez au fichier l’extension .json</translation>
    </message>
    <message>
        <source>a PyTorch checkpoint; export it with torch.onnx.export</source>
        <translation>un checkpoint PyTorch&#xa0;; exportez-le avec torch.onnx.export</translation>
    </message>
    <message>
        <source>a ZIP archive, such as a PyTorch checkpoint</source>
        <translation>une archive ZIP, comme un checkpoint PyTorch</translation>
    </message>
    <message>
        <source>a Python pickle, such as an older PyTorch checkpoint</source>
        <translation>un pickle Python, comme un ancien checkpoint PyTorch</translation>
    </message>
    <message>
        <source>a TensorFlow Lite (TFLite) model</source>
        <translation>un modèle TensorFlow Lite (TFLite)</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own .ort format</source>
        <translation>un modèle au format .ort propre à ONNX Runtime</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>un fichier safetensors, qui contient des poids mais pas de graphe</translation>
    </message>
    <message>
        <source>a GGUF file, which holds weights but no graph</source>
        <translation>un fichier GGUF, qui contient des poids mais pas de graphe</translation>
    </message>
    <message>
        <source>an HDF5 file, such as a Keras model</source>
        <translation>un fichier HDF5, comme un modèle Keras</translation>
    </message>
    <message>
        <source>a gzip archive; unpack it first</source>
        <translation>une archive gzip&#xa0;; décompressez-la d’abord</translation>
    </message>
    <message>
        <source>a single tensor, which can be used as a model&apos;s input</source>
        <translation>un tenseur isolé, qui peut servir d’entrée à un modèle</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>Ce n’est pas un tableau NumPy.</translation>
    </message>
    <message>
        <source>Its header is truncated.</source>
        <translation>Il est tronqué dans son en-tête.</translation>
    </message>
    <message>
        <source>It is not a plain array of numbers or strings.</source>
        <translation>Ce n’est pas un simple tableau de nombres ou de chaînes.</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which Graft does not load.</source>
        <translation>Il contient des objets Python sérialisés par pickle, que Graft ne charge pas.</translation>
    </message>
    <message>
        <source>Its type &apos;%1&apos; has no counterpart in ONNX.</source>
        <translation>Son type &apos;%1&apos; n’a pas d’équivalent dans ONNX.</translation>
    </message>
    <message>
        <source>It is truncated: it has too few bytes for the shape %1.</source>
        <translation>Il est tronqué&#xa0;: il a trop peu d’octets pour la forme %1.</translation>
    </message>
    <message>
        <source>It is truncated, or is not an .npz archive.</source>
        <translation>Il est tronqué, ou n’est pas une archive .npz.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>Une fois décompressé, il dépasse %1.</translation>
    </message>
    <message>
        <source>In the array &apos;%1&apos;: %2</source>
        <translation>Dans le tableau &apos;%1&apos;&#xa0;: %2</translation>
    </message>
    <message>
        <source>It holds no NumPy arrays.</source>
        <translation>Il ne contient aucun tableau NumPy.</translation>
    </message>
    <message>
        <source>The weights are in %1, which must stay beside the model.</source>
        <translation>Les poids sont dans %1, qui doit rester à côté du modèle.</translation>
    </message>
    <message>
        <source>%1 The saved model still refers to it.</source>
        <translation>%1 Le modèle enregistré y fait toujours référence.</translation>
    </message>
    <message>
        <source>Cannot write %1: even without its weights the model is over ONNX&apos;s limit of 2 GB.</source>
        <translation>Impossible d’écrire %1&#xa0;: même sans ses poids, le modèle dépasse la limite de 2 Go d’ONNX.</translation>
    </message>
    <message>
        <source>It has no rows of values.</source>
        <translation>Il ne contient aucune ligne de valeurs.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation>
            <numerusform>%n ligne ignorée au-dessus de la table.</numerusform>
            <numerusform>%n lignes ignorées au-dessus de la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the mark in &apos;%2&apos; may be a decimal mark or a thousands separator. Specify the decimal mark.</source>
        <translation>%1&#xa0;: &apos;%2&apos; peut contenir un signe décimal ou un séparateur de milliers. Indiquez le signe décimal.</translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation>Le signe décimal est la virgule.</translation>
    </message>
    <message>
        <source>Most lines have fewer cells than the first lines, which have %1.</source>
        <translation>La plupart de ses lignes ont moins que les %1 cellules des premières.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation>
            <numerusform>La ligne %1 a %n cellule, et les autres lignes en ont %2.</numerusform>
            <numerusform>La ligne %1 a %n cellules, et les autres lignes en ont %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>A map needs one number or text for each key.</source>
        <translation>Un dictionnaire nécessite un nombre ou un texte par clé.</translation>
    </message>
    <message>
        <source>Cannot read %1. It is truncated, or holds no %2.</source>
        <translation>Impossible de lire %1. Il est tronqué, ou ne contient pas de %2.</translation>
    </message>
    <message>
        <source>The helper program %1 crashed or was killed. It will be restarted when it is needed.</source>
        <translation>Le programme auxiliaire %1 a planté ou a été tué. La prochaine tâche en lancera un nouveau.</translation>
    </message>
    <message>
        <source>The helper program %1 exited with status %2. It will be restarted when it is needed.</source>
        <translation>Le programme auxiliaire %1 s’est terminé avec le code %2. La prochaine tâche en lancera un nouveau.</translation>
    </message>
    <message>
        <source>The helper program %1 cannot be started: %2.</source>
        <translation>Impossible de lancer le programme auxiliaire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The helper program %1 took too long, and was stopped.</source>
        <translation>Le programme auxiliaire %1 a mis trop de temps et a été arrêté.</translation>
    </message>
    <message>
        <source>The helper program %1 stopped responding, and was ended.</source>
        <translation>Le programme auxiliaire %1 ne répondait plus et a été arrêté.</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz n’a pas pu disposer une partie du graphe.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n valeur</numerusform>
            <numerusform>%n valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>non définie</translation>
    </message>
    <message>
        <source>from outside</source>
        <translation>de l’extérieur</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>calculé</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation>
            <numerusform>%n nœud ›</numerusform>
            <numerusform>%n nœuds ›</numerusform>
        </translation>
    </message>
    <message>
        <source>function</source>
        <translation>fonction</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Part of the graph is placed without Graphviz. %1</source>
        <translation>Une partie du graphe est disposée sans Graphviz. %1</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 n’est pas un objet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an element type.</source>
        <translation>&apos;%1&apos; n’est pas un type d’élément.</translation>
    </message>
    <message>
        <source>%1 must have one condition.</source>
        <translation>%1 doit avoir une seule condition.</translation>
    </message>
    <message>
        <source>It needs a newer version of Graft.</source>
        <translation>Une version plus récente de Graft est nécessaire.</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, étape %2</translation>
    </message>
    <message>
        <source>It has no steps.</source>
        <translation>Il n’y a aucune étape.</translation>
    </message>
    <message>
        <source>Not checked, since verification is turned off.</source>
        <translation>Non vérifié, car la vérification est désactivée.</translation>
    </message>
    <message>
        <source>The model is unchanged.</source>
        <translation>Le modèle est inchangé.</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>Étape %1 (%2)&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation>
            <numerusform>%n forme stockée.</numerusform>
            <numerusform>%n formes stockées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation>
            <numerusform>%n forme retirée.</numerusform>
            <numerusform>%n formes retirées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which cannot be inferred.</source>
        <translation>
            <numerusform>%n forme gardée après des opérateurs personnalisés, car rien d’autre ne l’indique.</numerusform>
            <numerusform>%n formes gardées après des opérateurs personnalisés, car rien d’autre ne les indique.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation>
            <numerusform>%n docstring retirée.</numerusform>
            <numerusform>%n docstrings retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Store shapes</source>
        <translation>Stocker les formes</translation>
    </message>
    <message>
        <source>Writes the inferred type of every intermediate value into the model.</source>
        <translation>Écrit dans le modèle le type inféré de chaque valeur intermédiaire.</translation>
    </message>
    <message>
        <source>Strip shapes</source>
        <translation>Retirer les formes</translation>
    </message>
    <message>
        <source>Drops the declared types of intermediate values.</source>
        <translation>Supprime les types déclarés des valeurs intermédiaires.</translation>
    </message>
    <message>
        <source>Strip doc strings</source>
        <translation>Retirer les docstrings</translation>
    </message>
    <message>
        <source>Drops all doc strings, and PyTorch&apos;s stack traces, which may hold private paths.</source>
        <translation>Supprime toutes les docstrings, et les traces de pile de PyTorch, qui peuvent contenir des chemins privés.</translation>
    </message>
    <message>
        <source>Inlining the functions would create over %1 nodes.</source>
        <translation>Une fois intégrées, les fonctions auraient plus de %1 nœuds.</translation>
    </message>
    <message>
        <source>No function is called.</source>
        <translation>Aucune fonction n’est appelée.</translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation>
            <numerusform>%n appel intégré.</numerusform>
            <numerusform>%n appels intégrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>Intégrer les fonctions</translation>
    </message>
    <message>
        <source>Replaces each call of a local function by the function&apos;s nodes.</source>
        <translation>Remplace chaque appel d’une fonction locale par les nœuds de la fonction.</translation>
    </message>
    <message>
        <source>No two nodes share a name.</source>
        <translation>Aucun nom de nœud n’est en double.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation>
            <numerusform>%n nœud renommé.</numerusform>
            <numerusform>%n nœuds renommés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the nodes</source>
        <translation>Nommer les nœuds</translation>
    </message>
    <message>
        <source>Gives every node a unique name, based on its operator if it has none.</source>
        <translation>Donne à chaque nœud un nom unique, d’après son opérateur s’il n’en a pas.</translation>
    </message>
    <message>
        <source>Make node names unique</source>
        <translation>Rendre les noms de nœuds uniques</translation>
    </message>
    <message>
        <source>Adds a suffix to repeated node names, which ONNX Runtime refuses.</source>
        <translation>Ajoute un suffixe aux noms de nœuds en double, qu’ONNX Runtime refuse.</translation>
    </message>
    <message>
        <source>Also name the nodes that have no name, after their operator.</source>
        <translation>Nomme aussi les nœuds sans nom, d’après leur opérateur.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation>
            <numerusform>%n nœud supprimé.</numerusform>
            <numerusform>%n nœuds supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation>
            <numerusform>%n initialiseur supprimé.</numerusform>
            <numerusform>%n initialiseurs supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation>
            <numerusform>%n fonction supprimée.</numerusform>
            <numerusform>%n fonctions supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the model is used.</source>
        <translation>Tout est utilisé dans le modèle.</translation>
    </message>
    <message>
        <source>Remove unused parts</source>
        <translation>Supprimer les parties inutilisées</translation>
    </message>
    <message>
        <source>Drops the nodes, weights and functions that no output needs.</source>
        <translation>Supprime les nœuds, poids et fonctions dont aucune sortie n’a besoin.</translation>
    </message>
    <message>
        <source>The nodes cannot be sorted: &apos;%1&apos; is part of a cycle.</source>
        <translation>Impossible de trier les nœuds&#xa0;: &apos;%1&apos; fait partie d’un cycle.</translation>
    </message>
    <message>
        <source>The nodes are sorted already.</source>
        <translation>Les nœuds sont déjà triés.</translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation>
            <numerusform>Nœuds de %n graphe triés.</numerusform>
            <numerusform>Nœuds de %n graphes triés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort the nodes</source>
        <translation>Trier les nœuds</translation>
    </message>
    <message>
        <source>Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order.</source>
        <translation>Place chaque nœud après ceux qu’il lit, comme l’exige ONNX, et garde leur ordre pour le reste.</translation>
    </message>
    <message>
        <source>Graft supports the opsets from %1 to %2, so it cannot convert to %3.</source>
        <translation>Graft convertit vers les opsets %1 à %2, mais pas vers %3.</translation>
    </message>
    <message>
        <source>The model is at opset %1 already.</source>
        <translation>Le modèle est déjà à l’opset %1.</translation>
    </message>
    <message>
        <source>The model cannot be converted to opset %1. %2</source>
        <translation>Le modèle ne peut pas passer à l’opset %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Converted from opset %1 to %2, which affects %n node(s).</source>
        <translation>
            <numerusform>Passage de l’opset %1 à %2, avec %n nœud dont l’opérateur y a une autre version.</numerusform>
            <numerusform>Passage de l’opset %1 à %2, avec %n nœuds dont l’opérateur y a une autre version.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raised the IR version to %1.</source>
        <translation>Version IR relevée à %1.</translation>
    </message>
    <message>
        <source>Convert to opset %1</source>
        <translation>Convertir vers l’opset %1</translation>
    </message>
    <message>
        <source>Convert the opset</source>
        <translation>Convertir l’opset</translation>
    </message>
    <message>
        <source>Converts the model to a newer or older opset. An operator that the opset lacks is expanded.</source>
        <translation>Fait passer le modèle à un opset supérieur ou inférieur. Un opérateur qui y manque est décomposé.</translation>
    </message>
    <message>
        <source>The version of the standard domain, from 7 on.</source>
        <translation>La version du domaine standard, à partir de 7.</translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation>
            <numerusform>%n constante limitée à ±65504, la plage de float16.</numerusform>
            <numerusform>%n constantes limitées à ±65504, la plage de float16.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; reaches %3, which overflows float16, although the CPU runtime would hide that. Add it and the nodes that read it to the option &apos;keep&apos;.</source>
        <translation>Le %1 &apos;%2&apos; atteint %3, ce qui dépasse la capacité de float16, même si l’exécution sur CPU le masquerait. Indiquez-le dans keep, avec les nœuds qui le lisent.</translation>
    </message>
    <message>
        <source>Not all intermediate values could be checked against the range of float16: %1</source>
        <translation>Certaines valeurs intermédiaires n’ont pas pu être comparées à la plage de float16&#xa0;: %1</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; keeps its type, since squares overflow float16.</source>
        <translation>La perte &apos;%1&apos; garde son type, car les carrés dépassent la capacité de float16.</translation>
    </message>
    <message>
        <source>No node or operator is called %1.</source>
        <translation>Aucun nœud ni opérateur ne s’appelle %1.</translation>
    </message>
    <message>
        <source>All floats are %1 already.</source>
        <translation>Tous les flottants sont déjà en %1.</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them.</source>
        <translation>ONNX Runtime n’a pas %1 en float64&#xa0;; ces nœuds gardent donc leur type, entourés de Cast.</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>Convertir en %1</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>The type for all floats.</source>
        <translation>Le type de tous les flottants.</translation>
    </message>
    <message>
        <source>Convert the precision</source>
        <translation>Convertir la précision</translation>
    </message>
    <message>
        <source>Converts all floats to another type. For float16 it also checks the range of every intermediate value.</source>
        <translation>Donne un autre type à tous les flottants. Pour float16, vérifie aussi la plage de chaque valeur intermédiaire.</translation>
    </message>
    <message>
        <source>Keep inputs and outputs</source>
        <translation>Garder les entrées et sorties</translation>
    </message>
    <message>
        <source>Inputs and outputs keep their types, through Cast nodes.</source>
        <translation>Elles gardent leur type, grâce à des Cast.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Nodes or operators that keep their old type.</source>
        <translation>Les nœuds ou opérateurs qui continuent de calculer dans leur ancien type.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>ONNX has no expansion for it, or the expansion needs types that are not known.</source>
        <translation>ONNX ne le définit pas par des opérateurs plus simples, ou il lui faut pour cela des types qui sont inconnus.</translation>
    </message>
    <message>
        <source>ONNX defines it by operators that need opset %1. %2</source>
        <translation>ONNX le définit par des opérateurs qui nécessitent l’opset %1. %2</translation>
    </message>
    <message>
        <source>The model has no such operator.</source>
        <translation>Le modèle n’a pas d’opérateur de ce genre.</translation>
    </message>
    <message>
        <source>Expand operators</source>
        <translation>Développer les opérateurs</translation>
    </message>
    <message>
        <source>Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite reductions, Expand and Trilu.</source>
        <translation>Remplace les opérateurs composites par de plus simples&#xa0;: ceux qu’ONNX définit par une fonction, les réductions composites, Expand et Trilu.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Opérateurs</translation>
    </message>
    <message>
        <source>The operators to expand. By default, all but the most common, such as Relu and Softmax.</source>
        <translation>Lesquels&#xa0;; par défaut, tous sauf les plus courants, comme Relu et Softmax.</translation>
    </message>
    <message>
        <source>Sqrt, Log and Exp take no integers.</source>
        <translation>Sqrt, Log et Exp n’acceptent pas d’entiers.</translation>
    </message>
    <message>
        <source>Its expansion needs numeric inputs and opset 9.</source>
        <translation>Il faut pour cela des nombres, et ConstantOfShape de l’opset 9.</translation>
    </message>
    <message>
        <source>Its length is not positive.</source>
        <translation>Sa longueur n’est pas strictement positive.</translation>
    </message>
    <message>
        <source>Before opset 11, this needs a fixed length that is not too large.</source>
        <translation>Avant l’opset 11, il faut pour cela une longueur fixe et modérée.</translation>
    </message>
    <message>
        <source>The last axis of its input is not known to be 1 or 2.</source>
        <translation>Rien n’assure que le dernier axe de son entrée vaut 1 ou 2.</translation>
    </message>
    <message>
        <source>The model has no DFT or STFT node.</source>
        <translation>Le modèle n’a pas de nœud DFT ni STFT.</translation>
    </message>
    <message>
        <source>Lower DFT and STFT</source>
        <translation>Décomposer DFT et STFT</translation>
    </message>
    <message>
        <source>Replaces them by real arithmetic, for runtimes without FFT or complex numbers.</source>
        <translation>Les transforme en arithmétique réelle, pour les moteurs sans FFT ni nombres complexes.</translation>
    </message>
    <message>
        <source>Its input %1 must be a constant at opset %2. Running simplify first may help.</source>
        <translation>Son entrée %1 est calculée, or à l’opset %2 elle doit être constante. simplify peut aider.</translation>
    </message>
    <message>
        <source>Before opset 16, it samples at different positions.</source>
        <translation>Avant l’opset 16, il place ses échantillons autrement.</translation>
    </message>
    <message>
        <source>At opset 8 it has a batch axis, and later it has none.</source>
        <translation>À l’opset 8, il a un axe de lot, qu’il n’a plus ensuite.</translation>
    </message>
    <message>
        <source>Before opset 13 there is only one scale for a tensor.</source>
        <translation>Avant l’opset 13, il n’y a qu’une échelle par tenseur.</translation>
    </message>
    <message>
        <source>Before opset 11 it takes only scales, asymmetric coordinates and rounding down.</source>
        <translation>Avant l’opset 11, il n’accepte que des échelles, des coordonnées asymétriques et l’arrondi vers le bas.</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; cannot become an input.</source>
        <translation>Son attribut &apos;%1&apos; ne peut pas devenir une entrée.</translation>
    </message>
    <message>
        <source>At opset %1 it has no attribute %2 = %3.</source>
        <translation>À l’opset %1, il n’a pas d’attribut %2 = %3.</translation>
    </message>
    <message>
        <source>At opset %1 it has no input %2.</source>
        <translation>À l’opset %1, il n’a pas d’entrée %2.</translation>
    </message>
    <message>
        <source>At opset %1 it does not accept %2.</source>
        <translation>À l’opset %1, il n’accepte pas de %2.</translation>
    </message>
    <message>
        <source>At opset %1 it cannot produce %2.</source>
        <translation>À l’opset %1, il ne produit pas de %2.</translation>
    </message>
    <message>
        <source>At opset %1 it has fewer outputs.</source>
        <translation>À l’opset %1, il a moins de sorties.</translation>
    </message>
    <message>
        <source>Opset %1 has no such operator, and Graft has no expansion for it.</source>
        <translation>L’opset %1 n’a pas cet opérateur, et Graft ne sait pas le décomposer.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is a %2, which a Cast cannot convert back. Set keep_io to false.</source>
        <translation>La sortie &apos;%1&apos; est de type %2, qu’aucun Cast ne peut garder tel quel. Mettez keep_io à false.</translation>
    </message>
    <message>
        <source>The type of &apos;%1&apos; is not known, so it cannot be converted. Declare it first.</source>
        <translation>Le type de &apos;%1&apos; est inconnu, ce qui empêche sa conversion. Déclarez-le d’abord.</translation>
    </message>
    <message>
        <source>No weight was quantized.</source>
        <translation>Aucun poids n’a été quantifié.</translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation>
            <numerusform>%n poids quantifié, soit un gain de %1. L’erreur maximale est de %2, dans &apos;%3&apos;.</numerusform>
            <numerusform>%n poids quantifiés, soit un gain de %1. L’erreur maximale est de %2, dans &apos;%3&apos;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>Aucun changement pour %1. %2</translation>
    </message>
    <message>
        <source>It has fewer elements than min_elements.</source>
        <translation>Le nombre d’éléments est inférieur à min_elements.</translation>
    </message>
    <message>
        <source>It is listed as an input, or the opset is below 7. Run simplify or convert-opset first.</source>
        <translation>Le poids figure parmi les entrées, ou l’opset est inférieur à 7. simplify ou convert-opset y remédierait.</translation>
    </message>
    <message>
        <source>It holds NaN or infinity.</source>
        <translation>Il y a des NaN ou des infinis.</translation>
    </message>
    <message>
        <source>Quantize weights to int8</source>
        <translation>Quantifier les poids en int8</translation>
    </message>
    <message>
        <source>Stores the weights of layers and embeddings in 8 bits, with a scale for each channel.</source>
        <translation>Stocke les poids des couches et des embeddings sur 8 bits, avec une échelle par canal.</translation>
    </message>
    <message>
        <source>Minimum elements</source>
        <translation>Minimum d’éléments</translation>
    </message>
    <message>
        <source>Smaller weights stay as they are.</source>
        <translation>Les poids plus petits restent tels quels.</translation>
    </message>
    <message>
        <source>It has %1 inputs, and the replacement takes %2.</source>
        <translation>Il a %1 entrées, or le remplaçant en attend %2.</translation>
    </message>
    <message>
        <source>It has %1 outputs, and the replacement gives %2.</source>
        <translation>Il a %1 sorties, or le remplaçant en produit %2.</translation>
    </message>
    <message>
        <source>The model has no %1 node.</source>
        <translation>Le modèle n’a pas de nœud %1.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Remplacer %1</translation>
    </message>
    <message>
        <source>Replace an operator</source>
        <translation>Remplacer un opérateur</translation>
    </message>
    <message>
        <source>Replaces each node of an operator by another model, with inputs and outputs bound by position.</source>
        <translation>Remplace chaque nœud d’un opérateur par un autre modèle, en liant les entrées et sorties par position.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Opérateur</translation>
    </message>
    <message>
        <source>Such as Gelu, or com.microsoft.Gelu for that domain alone.</source>
        <translation>Par exemple Gelu, ou com.microsoft.Gelu pour ce seul domaine.</translation>
    </message>
    <message>
        <source>The model that replaces each node.</source>
        <translation>Ce qui prend sa place.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this block takes floats with at least one axis.</source>
        <translation>&apos;%1&apos; est de type %2, or ce bloc attend des flottants avec au moins un axe.</translation>
    </message>
    <message>
        <source>This block needs opset 11. Run the rewrite convert-opset first.</source>
        <translation>Ce bloc nécessite l’opset 11. La réécriture convert-opset y fait passer le modèle.</translation>
    </message>
    <message>
        <source>Make outputs</source>
        <translation>Créer des sorties</translation>
    </message>
    <message>
        <source>Makes the block&apos;s results outputs of the model.</source>
        <translation>Fait des résultats du bloc des sorties du modèle.</translation>
    </message>
    <message>
        <source>Signal → magnitude and phase</source>
        <translation>Signal → module et phase</translation>
    </message>
    <message>
        <source>Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers.</source>
        <translation>Ajoute le spectre unilatéral d’un signal réel, le long de son dernier axe, sans nombres complexes.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation>Les échantillons.</translation>
    </message>
    <message>
        <source>Magnitude and phase → signal</source>
        <translation>Module et phase → signal</translation>
    </message>
    <message>
        <source>Adds the real signal that has this one-sided spectrum, without complex numbers.</source>
        <translation>Ajoute le signal réel qui a ce spectre unilatéral, sans nombres complexes.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>With the bins on its last axis.</source>
        <translation>Avec les fréquences sur son dernier axe.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>In radians.</source>
        <translation>En radians.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>The length of the signal; 2 × (bins − 1) by default.</source>
        <translation>Celle du signal&#xa0;; 2 × (fréquences − 1) par défaut.</translation>
    </message>
    <message>
        <source>A node needs an operator.</source>
        <translation>Un nœud doit avoir un opérateur.</translation>
    </message>
    <message>
        <source>Input %1 of &apos;%2&apos; is not &apos;%3&apos;.</source>
        <translation>L’entrée %1 de &apos;%2&apos; n’est pas &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Intercaler %1</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>Changer %1 en %2</translation>
    </message>
    <message>
        <source>Dropped the attribute &apos;%1&apos;.</source>
        <translation>Attribut &apos;%1&apos; retiré.</translation>
    </message>
    <message>
        <source>Dropped the input &apos;%1&apos;.</source>
        <translation>Entrée &apos;%1&apos; retirée.</translation>
    </message>
    <message>
        <source>Dropped the output &apos;%1&apos;.</source>
        <translation>Sortie &apos;%1&apos; retirée.</translation>
    </message>
    <message>
        <source>Such as Relu.</source>
        <translation>Par exemple Relu.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Empty for ONNX&apos;s standard operators.</source>
        <translation>Vide pour les opérateurs standard d’ONNX.</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Ajouter un nœud</translation>
    </message>
    <message>
        <source>Adds a node, either unconnected or inserted after a value.</source>
        <translation>Ajoute un nœud, isolé ou intercalé après une valeur.</translation>
    </message>
    <message>
        <source>Domain version</source>
        <translation>Version du domaine</translation>
    </message>
    <message>
        <source>For a domain that the model does not import yet.</source>
        <translation>Pour un domaine que le modèle n’importe pas encore.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The node&apos;s name.</source>
        <translation>Le nom du nœud.</translation>
    </message>
    <message>
        <source>The values that it reads.</source>
        <translation>Les valeurs qu’il lit.</translation>
    </message>
    <message>
        <source>Names for its outputs.</source>
        <translation>Les noms de ses sorties.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>The new node reads this value, and the value&apos;s readers then read the new node.</source>
        <translation>Le nœud lit cette valeur, et ceux qui la lisaient lisent le nœud.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to one input of this node.</source>
        <translation>Limite &apos;after&apos; à une seule entrée de ce nœud.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>That input&apos;s position.</source>
        <translation>La position de cette entrée.</translation>
    </message>
    <message>
        <source>Only the output</source>
        <translation>Seulement la sortie</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to the graph&apos;s output of that name.</source>
        <translation>Limite &apos;after&apos; à la sortie du graphe portant ce nom.</translation>
    </message>
    <message>
        <source>Change the operator</source>
        <translation>Changer l’opérateur</translation>
    </message>
    <message>
        <source>Gives a node another operator, and keeps the inputs and attributes that still fit.</source>
        <translation>Donne un autre opérateur à un nœud, et garde les entrées et attributs qui conviennent encore.</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>La partie doit avoir au moins une sortie.</translation>
    </message>
    <message>
        <source>The part also needs the input &apos;%1&apos;.</source>
        <translation>La partie a aussi besoin de l’entrée &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>Extraire une partie</translation>
    </message>
    <message>
        <source>Keeps the part of the model between some values.</source>
        <translation>Garde la partie du modèle comprise entre certaines valeurs.</translation>
    </message>
    <message>
        <source>The values where the part starts; by default, the model&apos;s inputs.</source>
        <translation>Où commence la partie&#xa0;; par défaut, aux entrées du modèle.</translation>
    </message>
    <message>
        <source>The values where the part ends; by default, the model&apos;s outputs.</source>
        <translation>Où elle finit&#xa0;; par défaut, aux sorties du modèle.</translation>
    </message>
    <message>
        <source>A weight needs a number for each dimension, and &apos;%1&apos; is %2.</source>
        <translation>Un poids nécessite un nombre par dimension, or &apos;%1&apos; est %2.</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>Ajouter l’entrée %1</translation>
    </message>
    <message>
        <source>Add the weight %1</source>
        <translation>Ajouter le poids %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output already.</source>
        <translation>&apos;%1&apos; est déjà une sortie.</translation>
    </message>
    <message>
        <source>Its shape is not known yet.</source>
        <translation>Sa forme n’est pas encore connue.</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>Ajouter la sortie %1</translation>
    </message>
    <message>
        <source>The graph has no input or output &apos;%1&apos; with a declared type.</source>
        <translation>Le graphe n’a pas d’entrée ni de sortie &apos;%1&apos; avec un type déclaré.</translation>
    </message>
    <message>
        <source>Retype %1</source>
        <translation>Changer le type de %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values to reorder.</source>
        <translation>&apos;%1&apos; ne fait pas partie des valeurs à réordonner.</translation>
    </message>
    <message>
        <source>The graph has no input &apos;%1&apos;.</source>
        <translation>Le graphe n’a pas d’entrée &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a weight already.</source>
        <translation>&apos;%1&apos; est déjà un poids.</translation>
    </message>
    <message>
        <source>Turn %1 into a weight</source>
        <translation>Transformer %1 en poids</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to an enclosing graph. Edit it there.</source>
        <translation>&apos;%1&apos; appartient à un graphe englobant, et se modifie dans celui-ci.</translation>
    </message>
    <message>
        <source>Turn %1 into an input</source>
        <translation>Transformer %1 en entrée</translation>
    </message>
    <message>
        <source>The value&apos;s name.</source>
        <translation>Le nom de la valeur.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>A number or a name for each dimension.</source>
        <translation>Un nombre ou un nom par dimension.</translation>
    </message>
    <message>
        <source>A number for each dimension.</source>
        <translation>Un nombre par dimension.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>A node that should read it.</source>
        <translation>Un nœud qui doit lire cette valeur.</translation>
    </message>
    <message>
        <source>The position of that node&apos;s input.</source>
        <translation>La position de l’entrée de ce nœud.</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Adds an input to the graph.</source>
        <translation>Ajoute une entrée au graphe.</translation>
    </message>
    <message>
        <source>Add a weight</source>
        <translation>Ajouter un poids</translation>
    </message>
    <message>
        <source>Adds an initializer.</source>
        <translation>Ajoute un initialiseur.</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ajouter une sortie</translation>
    </message>
    <message>
        <source>Exposes an intermediate value, with its type and shape.</source>
        <translation>Expose une valeur intermédiaire, avec son type et sa forme.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The value to expose.</source>
        <translation>La valeur à exposer.</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>Changer le type</translation>
    </message>
    <message>
        <source>Declares another type or shape for an input or an output. To update constants too, use set-shape.</source>
        <translation>Déclare un autre type ou une autre forme pour une entrée ou une sortie. Ne modifie aucune constante, contrairement à set-shape.</translation>
    </message>
    <message>
        <source>Reorder inputs and outputs</source>
        <translation>Réordonner les entrées et sorties</translation>
    </message>
    <message>
        <source>Puts the inputs and the outputs in another order.</source>
        <translation>Met les entrées et les sorties dans un autre ordre.</translation>
    </message>
    <message>
        <source>In their new order.</source>
        <translation>Dans leur nouvel ordre.</translation>
    </message>
    <message>
        <source>Turn an input into a weight</source>
        <translation>Transformer une entrée en poids</translation>
    </message>
    <message>
        <source>Replaces an input by an initializer.</source>
        <translation>Remplace une entrée par un initialiseur.</translation>
    </message>
    <message>
        <source>Turn a weight into an input</source>
        <translation>Transformer un poids en entrée</translation>
    </message>
    <message>
        <source>Replaces an initializer or a Constant by an input.</source>
        <translation>Remplace un initialiseur ou un Constant par une entrée.</translation>
    </message>
    <message>
        <source>Raised the opset of &apos;%1&apos; from %2 to %3.</source>
        <translation>Opset de &apos;%1&apos; relevé de %2 à %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the other model&apos;s input &apos;%3&apos; takes %4.</source>
        <translation>&apos;%1&apos; est de type %2, or l’entrée &apos;%3&apos; de l’autre modèle attend %4.</translation>
    </message>
    <message>
        <source>The other model has no input &apos;%1&apos;. It has %2.</source>
        <translation>L’autre modèle n’a pas d’entrée &apos;%1&apos;. Il a %2.</translation>
    </message>
    <message>
        <source>Two values are connected to the input &apos;%1&apos;.</source>
        <translation>Deux valeurs sont connectées à l’entrée &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The other model&apos;s &apos;%1&apos; is now &apos;%2&apos;, since the name was taken.</source>
        <translation>&apos;%1&apos; de l’autre modèle s’appelle désormais &apos;%2&apos;, car le nom était pris.</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation>
            <numerusform>Coller %n nœud</numerusform>
            <numerusform>Coller %n nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation>
            <numerusform>Dupliquer %n nœud</numerusform>
            <numerusform>Dupliquer %n nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>The other model.</source>
        <translation>L’autre modèle.</translation>
    </message>
    <message>
        <source>Merge a model</source>
        <translation>Fusionner un modèle</translation>
    </message>
    <message>
        <source>Joins another model to this one. The outputs that feed it are no longer outputs.</source>
        <translation>Raccorde un autre modèle à celui-ci. Les sorties qui l’alimentent cessent d’être des sorties.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>For each output of this model, the input of the other that it feeds.</source>
        <translation>Pour chaque sortie de ce modèle, l’entrée de l’autre qu’elle alimente.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Adds another model&apos;s nodes and weights. Its inputs read the values of the same names.</source>
        <translation>Ajoute les nœuds et les poids d’un autre modèle. Ses entrées lisent les valeurs de même nom.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Adds copies of nodes, with copies of their weights.</source>
        <translation>Ajoute des copies de nœuds, avec des copies de leurs poids.</translation>
    </message>
    <message>
        <source>Cast &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; converti de %2 en %3.</translation>
    </message>
    <message>
        <source>Imported the domain &apos;%1&apos; at version %2.</source>
        <translation>Domaine &apos;%1&apos; importé en version %2.</translation>
    </message>
    <message>
        <source>Cast mistyped initializers</source>
        <translation>Convertir les initialiseurs mal typés</translation>
    </message>
    <message>
        <source>Casts each initializer to the type that its declaration or its reader requires.</source>
        <translation>Convertit chaque initialiseur dans le type qu’exige sa déclaration ou le nœud qui le lit.</translation>
    </message>
    <message>
        <source>Refresh declared shapes</source>
        <translation>Actualiser les formes déclarées</translation>
    </message>
    <message>
        <source>Updates the declared types of outputs and intermediate values to the inferred ones.</source>
        <translation>Déclare les sorties et les valeurs intermédiaires telles que l’inférence les trouve.</translation>
    </message>
    <message>
        <source>Add missing opset imports</source>
        <translation>Importer les opsets manquants</translation>
    </message>
    <message>
        <source>Imports each domain that a node uses.</source>
        <translation>Importe chaque domaine utilisé par un nœud.</translation>
    </message>
    <message>
        <source>The version of &apos;%1&apos; must be a whole number from 1, not %2.</source>
        <translation>La version de &apos;%1&apos; doit être un entier à partir de 1, et non %2.</translation>
    </message>
    <message>
        <source>Only the import has changed; no operator was converted.</source>
        <translation>Seul l’import a changé&#xa0;; aucun opérateur n’a été converti.</translation>
    </message>
    <message>
        <source>Edit the opset imports</source>
        <translation>Modifier les imports d’opsets</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Métadonnées</translation>
    </message>
    <message>
        <source>Strings by key; null removes an entry.</source>
        <translation>Des textes, par clé&#xa0;; null supprime un élément.</translation>
    </message>
    <message>
        <source>Edit the model&apos;s information</source>
        <translation>Modifier les informations du modèle</translation>
    </message>
    <message>
        <source>Sets the doc string, the producer, metadata and opset imports.</source>
        <translation>Définit la docstring, le producteur, les métadonnées et les imports d’opsets.</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>Nom du graphe</translation>
    </message>
    <message>
        <source>ONNX requires one.</source>
        <translation>ONNX en exige un.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>The model&apos;s doc string.</source>
        <translation>La docstring du modèle.</translation>
    </message>
    <message>
        <source>The program that made the model.</source>
        <translation>Le programme qui a créé le modèle.</translation>
    </message>
    <message>
        <source>Producer version</source>
        <translation>Version du producteur</translation>
    </message>
    <message>
        <source>That program&apos;s version.</source>
        <translation>La version de ce programme.</translation>
    </message>
    <message>
        <source>The version of ONNX&apos;s file format.</source>
        <translation>La version du format de fichier ONNX.</translation>
    </message>
    <message>
        <source>Versions by domain; null removes an import.</source>
        <translation>Les versions, par domaine&#xa0;; null supprime un import.</translation>
    </message>
    <message>
        <source>The node has no attribute &apos;%1&apos; to remove.</source>
        <translation>Le nœud n’a pas d’attribut &apos;%1&apos; à supprimer.</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;.</source>
        <translation>%1 n’a pas d’attribut &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;. It has %3.</source>
        <translation>%1 n’a pas d’attribut &apos;%2&apos;. Il a %3.</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1 n’a pas d’entrée %2.</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>Cela créerait un cycle&#xa0;: &apos;%1&apos; dépend de ce nœud.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a dense initializer nor a Constant.</source>
        <translation>&apos;%1&apos; n’est ni un initialiseur dense ni un Constant.</translation>
    </message>
    <message>
        <source>The node has no slot %1.</source>
        <translation>Le nœud n’a pas de position %1.</translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation>Le type des éléments.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>Mettre %1 de %2 à %3</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>Effacer %1 de %2</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Another node is named &apos;%1&apos; already.</source>
        <translation>Un autre nœud s’appelle déjà &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Name the %1 node &apos;%2&apos;</source>
        <translation>Nommer le nœud %1 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>A node cannot have %1 outputs.</source>
        <translation>Un nœud ne peut pas avoir %1 sorties.</translation>
    </message>
    <message>
        <source>Needed only if the type cannot be derived from the operator or the value.</source>
        <translation>Nécessaire seulement si ni l’opérateur ni la valeur ne l’indiquent.</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>Définir un attribut</translation>
    </message>
    <message>
        <source>Sets or removes one attribute of a node.</source>
        <translation>Définit ou supprime un attribut d’un nœud.</translation>
    </message>
    <message>
        <source>The attribute&apos;s name.</source>
        <translation>Le nom de l’attribut.</translation>
    </message>
    <message>
        <source>A number, a string or a list. Leave it empty to remove the attribute.</source>
        <translation>Un nombre, un texte ou une liste&#xa0;; rien pour supprimer l’attribut.</translation>
    </message>
    <message>
        <source>Edit a node</source>
        <translation>Modifier un nœud</translation>
    </message>
    <message>
        <source>Sets a node&apos;s name, doc string, metadata or number of outputs.</source>
        <translation>Définit le nom, la docstring, les métadonnées ou le nombre de sorties d’un nœud.</translation>
    </message>
    <message>
        <source>Its doc string.</source>
        <translation>Sa docstring.</translation>
    </message>
    <message>
        <source>How many outputs it has.</source>
        <translation>Son nombre de sorties.</translation>
    </message>
    <message>
        <source>The graph has no input or initializer &apos;%1&apos;.</source>
        <translation>Le graphe n’a pas d’entrée ni d’initialiseur &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The graph has no output &apos;%1&apos;.</source>
        <translation>Le graphe n’a pas de sortie &apos;%1&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n élément</numerusform>
            <numerusform>%n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and its unused inputs</source>
        <translation>Supprimer %1 et son amont</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no input to pass on.</source>
        <translation>Le nœud %1 &apos;%2&apos; n’a pas d’entrée à transmettre.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; cannot be bypassed, since its output &apos;%3&apos; is used too.</source>
        <translation>Le nœud %1 &apos;%2&apos; ne peut pas être contourné, car sa sortie &apos;%3&apos; est aussi utilisée.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nœud</numerusform>
            <numerusform>%n nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>Contourner %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deletes nodes, inputs, initializers and outputs.</source>
        <translation>Supprime des nœuds, des entrées, des initialiseurs et des sorties.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Inputs and initializers.</source>
        <translation>Entrées et initialiseurs.</translation>
    </message>
    <message>
        <source>Values to remove from the outputs.</source>
        <translation>Les valeurs qui ne doivent plus être des sorties.</translation>
    </message>
    <message>
        <source>With unused inputs</source>
        <translation>Avec leur amont</translation>
    </message>
    <message>
        <source>Also deletes the nodes and weights that nothing else needs.</source>
        <translation>Aussi les nœuds et les poids dont rien d’autre n’a besoin.</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Contourner</translation>
    </message>
    <message>
        <source>Removes nodes, and passes each one&apos;s first computed input on to its readers.</source>
        <translation>Supprime des nœuds, et transmet la première entrée calculée de chacun à ceux qui le lisaient.</translation>
    </message>
    <message>
        <source>A subgraph had a value of its own named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>Un sous-graphe avait sa propre valeur &apos;%1&apos;&#xa0;; elle s’appelle désormais &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Renommer %1 en %2</translation>
    </message>
    <message>
        <source>Prefix names with %1</source>
        <translation>Préfixer les noms par %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Renames a value everywhere.</source>
        <translation>Renomme une valeur partout où elle est visible.</translation>
    </message>
    <message>
        <source>Its current name.</source>
        <translation>Son nom actuel.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>No other value may have it.</source>
        <translation>Aucune autre valeur ne doit le porter.</translation>
    </message>
    <message>
        <source>Prefix names</source>
        <translation>Préfixer les noms</translation>
    </message>
    <message>
        <source>Puts a prefix before the name of every value.</source>
        <translation>Ajoute un préfixe au nom de chaque valeur.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Préfixe</translation>
    </message>
    <message>
        <source>Inputs and outputs get it too.</source>
        <translation>Les entrées et les sorties le reçoivent aussi.</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;.</source>
        <translation>Plusieurs nœuds s’appellent &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The node has no &apos;%1&apos; there. It has %2.</source>
        <translation>Le nœud n’a pas de &apos;%1&apos; à cet endroit. Il a %2.</translation>
    </message>
    <message>
        <source>Replace %1 of %2</source>
        <translation>Remplacer %1 de %2</translation>
    </message>
    <message>
        <source>With the target &apos;%1&apos;, an operation takes exactly one of: %2. This one has: %3.</source>
        <translation>Avec la cible &apos;%1&apos;, une opération attend exactement une clé parmi&#xa0;: %2. Celle-ci a&#xa0;: %3.</translation>
    </message>
    <message>
        <source>onnx2tf&apos;s permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.</source>
        <translation>Les permutations d’onnx2tf ont été écrites pour des tenseurs NHWC&#xa0;; celle-ci a été appliquée au graphe ONNX tel quel.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The part of the node to change.</source>
        <translation>La partie du nœud visée.</translation>
    </message>
    <message>
        <source>Replace a parameter</source>
        <translation>Remplacer un paramètre</translation>
    </message>
    <message>
        <source>One operation of an onnx2tf parameter replacement file.</source>
        <translation>Une opération d’un fichier de remplacement de paramètres d’onnx2tf.</translation>
    </message>
    <message>
        <source>The name of the input, output or attribute.</source>
        <translation>Le nom de l’entrée, de la sortie ou de l’attribut.</translation>
    </message>
    <message>
        <source>For a constant input or an attribute.</source>
        <translation>Pour une entrée constante ou un attribut.</translation>
    </message>
    <message>
        <source>Order before</source>
        <translation>Ordre avant</translation>
    </message>
    <message>
        <source>Transposes the input.</source>
        <translation>Transpose l’entrée.</translation>
    </message>
    <message>
        <source>Order after</source>
        <translation>Ordre après</translation>
    </message>
    <message>
        <source>Transposes the output.</source>
        <translation>Transpose la sortie.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has changed with it, and is now %2.</source>
        <translation>L’entrée &apos;%1&apos; suit, et devient %2.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is now %2.</source>
        <translation>La sortie &apos;%1&apos; devient %2.</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>Donner à %1 la forme %2</translation>
    </message>
    <message>
        <source>The model has no tensor input &apos;%1&apos;. It has %2.</source>
        <translation>Le modèle n’a pas de tenseur d’entrée &apos;%1&apos;. Il a %2.</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run either.</source>
        <translation>Non démontré, car le modèle d’origine ne s’exécute pas non plus.</translation>
    </message>
    <message>
        <source>The shape cannot be %1: %2 prevents it. %3</source>
        <translation>La forme ne peut pas être %1&#xa0;: %2 s’y oppose. %3</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>le modèle</translation>
    </message>
    <message>
        <source>The shape cannot be %1: the results at the old size would change. %2</source>
        <translation>La forme ne peut pas être %1&#xa0;: les résultats à l’ancienne taille changeraient. %2</translation>
    </message>
    <message>
        <source>The model runs at the old size, with the same results, and at another.</source>
        <translation>Le modèle s’exécute à l’ancienne taille, avec les mêmes résultats, ainsi qu’à une autre.</translation>
    </message>
    <message>
        <source>The model runs with that shape.</source>
        <translation>Le modèle s’exécute avec cette forme.</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape</source>
        <translation>Définir la forme d’une entrée</translation>
    </message>
    <message>
        <source>Changes an input&apos;s shape, and the constants and declared shapes that follow from it.</source>
        <translation>Modifie la forme d’une entrée, ainsi que les constantes et les formes déclarées qui en découlent.</translation>
    </message>
    <message>
        <source>The input&apos;s name.</source>
        <translation>Le nom de l’entrée.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation>
            <numerusform>Tailles constantes de %n nœud modifiées.</numerusform>
            <numerusform>Tailles constantes de %n nœuds modifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is computed as %2, instead of %3.</source>
        <translation>La sortie &apos;%1&apos; donne %2, et non %3.</translation>
    </message>
    <message>
        <source>Warning: at the other size, %1 fails if its branch is taken. %2</source>
        <translation>Avertissement&#xa0;: à l’autre taille, %1 échoue si sa branche est prise. %2</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Remplir avec</translation>
    </message>
    <message>
        <source>A constant; normal or uniform random numbers; or the range 0, 1, 2…</source>
        <translation>Une constante&#xa0;; des nombres aléatoires de loi normale ou uniforme&#xa0;; ou la suite 0, 1, 2…</translation>
    </message>
    <message>
        <source>The constant, standard deviation, bound, step or factor.</source>
        <translation>La constante, l’écart type, la borne, le pas ou le facteur.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>For random numbers.</source>
        <translation>Pour les nombres aléatoires.</translation>
    </message>
    <message>
        <source>Graft cannot scale complex numbers.</source>
        <translation>Graft ne peut pas mettre à l’échelle des nombres complexes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the shape %2, but the new values have the shape %3.</source>
        <translation>&apos;%1&apos; a la forme %2, mais les nouvelles valeurs ont la forme %3.</translation>
    </message>
    <message>
        <source>The bias of &apos;%1&apos; could not be adjusted to a new scale.</source>
        <translation>Le biais associé à &apos;%1&apos; ne pourrait pas suivre une nouvelle échelle.</translation>
    </message>
    <message>
        <source>The scale of &apos;%1&apos; is shared, so it cannot be refitted.</source>
        <translation>L’échelle de &apos;%1&apos; ne lui est pas propre&#xa0;; elle ne peut donc pas être réajustée.</translation>
    </message>
    <message>
        <source>Refitted &apos;%1&apos;. The ranges of the activations stay as they were.</source>
        <translation>&apos;%1&apos; réajusté. Les plages des activations restent inchangées.</translation>
    </message>
    <message>
        <source>Quantized &apos;%1&apos; with %2. The largest rounding error is %3.</source>
        <translation>&apos;%1&apos; quantifié avec %2. L’erreur d’arrondi maximale est de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation>
            <numerusform>%n valeur hors plage a été écrêtée. L’option &apos;refit&apos; élargit l’échelle.</numerusform>
            <numerusform>%n valeurs hors plage ont été écrêtées. L’option &apos;refit&apos; élargit l’échelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not quantized with a stored scale.</source>
        <translation>&apos;%1&apos; n’est pas quantifié avec une échelle stockée.</translation>
    </message>
    <message>
        <source>The values for &apos;%1&apos; are %2, and were converted to %3.</source>
        <translation>Les valeurs pour &apos;%1&apos; sont en %2, et ont été converties en %3.</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. Choose one of %3 with the option &apos;key&apos;.</source>
        <translation>%1 n’a pas de tableau &apos;%2&apos;. Choisissez parmi %3 avec l’option &apos;key&apos;.</translation>
    </message>
    <message>
        <source>Give either a &apos;file&apos; or &apos;values&apos;.</source>
        <translation>Indiquez soit &apos;file&apos;, soit &apos;values&apos;.</translation>
    </message>
    <message>
        <source>No array of %1 is named like a weight of the graph.</source>
        <translation>Aucun tableau de %1 ne porte le nom d’un poids du graphe.</translation>
    </message>
    <message>
        <source>The graph has no weights named %1.</source>
        <translation>Le graphe n’a pas de poids nommés %1.</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation>
            <numerusform>Remplacer %n poids</numerusform>
            <numerusform>Remplacer %n poids</numerusform>
        </translation>
    </message>
    <message>
        <source>The index %1 lies outside the shape %2.</source>
        <translation>L’indice %1 est hors de la forme %2.</translation>
    </message>
    <message>
        <source>The option &apos;value&apos; takes one element.</source>
        <translation>L’option &apos;value&apos; attend un seul élément.</translation>
    </message>
    <message>
        <source>Clipped to %1, an error of %2.</source>
        <translation>Écrêté à %1, soit une erreur de %2.</translation>
    </message>
    <message>
        <source>Rounded to %1, an error of %2.</source>
        <translation>Arrondi à %1, soit une erreur de %2.</translation>
    </message>
    <message>
        <source>Set %1%2</source>
        <translation>Définir %1%2</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Remplir %1</translation>
    </message>
    <message>
        <source>Cast %1 to %2</source>
        <translation>Convertir %1 en %2</translation>
    </message>
    <message>
        <source>An initializer, or a Constant&apos;s output.</source>
        <translation>Un initialiseur, ou la sortie d’un Constant.</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>Nombres réels</translation>
    </message>
    <message>
        <source>Refit the scale</source>
        <translation>Réajuster l’échelle</translation>
    </message>
    <message>
        <source>Changes a quantized weight&apos;s scale so that nothing is clipped.</source>
        <translation>Modifie l’échelle d’un poids quantifié pour que rien ne soit écrêté.</translation>
    </message>
    <message>
        <source>Replace a weight</source>
        <translation>Remplacer un poids</translation>
    </message>
    <message>
        <source>Replaces a weight&apos;s elements from a file or a list.</source>
        <translation>Remplace les éléments d’un poids à partir d’un fichier ou d’une liste.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb or .csv file.</source>
        <translation>Un fichier .npy, .npz, .pb ou .csv.</translation>
    </message>
    <message>
        <source>Or values</source>
        <translation>Ou valeurs</translation>
    </message>
    <message>
        <source>A list, flat or nested.</source>
        <translation>Une liste, plate ou imbriquée.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Which array of an .npz; by default the one named like the weight.</source>
        <translation>Le tableau à prendre dans un .npz&#xa0;; par défaut, celui qui porte le nom du poids.</translation>
    </message>
    <message>
        <source>Allow another shape</source>
        <translation>Autoriser une autre forme</translation>
    </message>
    <message>
        <source>Lets the weight take the shape of the new values.</source>
        <translation>Laisse le poids prendre la forme des nouvelles valeurs.</translation>
    </message>
    <message>
        <source>Import weights</source>
        <translation>Importer des poids</translation>
    </message>
    <message>
        <source>An .npz file.</source>
        <translation>Un fichier .npz.</translation>
    </message>
    <message>
        <source>Set an element</source>
        <translation>Définir un élément</translation>
    </message>
    <message>
        <source>Sets one element of a weight.</source>
        <translation>Définit un élément d’un poids.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>A position on each axis.</source>
        <translation>Une position sur chaque axe.</translation>
    </message>
    <message>
        <source>A number or a string.</source>
        <translation>Un nombre ou un texte.</translation>
    </message>
    <message>
        <source>Fill a weight</source>
        <translation>Remplir un poids</translation>
    </message>
    <message>
        <source>Fills a weight with a constant, random numbers or a range, or scales it.</source>
        <translation>Remplit un poids avec une constante, des nombres aléatoires ou une suite, ou le met à l’échelle.</translation>
    </message>
    <message>
        <source>Cast a weight</source>
        <translation>Convertir un poids</translation>
    </message>
    <message>
        <source>Stores a weight in another type. Refuses values that do not fit.</source>
        <translation>Stocke un poids dans un autre type. Refuse les valeurs qui n’y tiennent pas.</translation>
    </message>
    <message>
        <source>%1 is not a permutation of the axes of &apos;%2&apos;, which is %3.</source>
        <translation>%1 n’est pas un ordre des axes de &apos;%2&apos;, qui est %3.</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; goes from [%2] to [%3].</source>
        <translation>La forme de &apos;%1&apos; passe de [%2] à [%3].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be either an input without an initializer, or a computed output.</source>
        <translation>&apos;%1&apos; doit être soit une entrée sans initialiseur, soit une sortie calculée.</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>Transposer %1</translation>
    </message>
    <message>
        <source>Transpose before %1</source>
        <translation>Transposer avant %1</translation>
    </message>
    <message>
        <source>Transpose after %1</source>
        <translation>Transposer après %1</translation>
    </message>
    <message>
        <source>Order of the axes</source>
        <translation>Ordre des axes</translation>
    </message>
    <message>
        <source>0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back.</source>
        <translation>0, 2, 3, 1 transforme NCHW en NHWC, et 0, 3, 1, 2 fait l’inverse.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Côté</translation>
    </message>
    <message>
        <source>Before one of its inputs, or after one of its outputs.</source>
        <translation>Avant l’une de ses entrées, ou après l’une de ses sorties.</translation>
    </message>
    <message>
        <source>Transpose an input or output</source>
        <translation>Transposer une entrée ou une sortie</translation>
    </message>
    <message>
        <source>Changes the layout of an input or an output by adding a Transpose. Its name stays the same.</source>
        <translation>Une sortie devient la transposée de l’ancienne&#xa0;; une entrée se fournit désormais comme la transposée de l’ancienne. Le nom ne change pas.</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>Entrée ou sortie</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>Son nom.</translation>
    </message>
    <message>
        <source>Insert a Transpose</source>
        <translation>Insérer un Transpose</translation>
    </message>
    <message>
        <source>Puts a Transpose before or after a node.</source>
        <translation>Place un Transpose avant ou après un nœud.</translation>
    </message>
    <message>
        <source>The position of that input or output.</source>
        <translation>La position de cette entrée ou sortie.</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>Déconnecter %1 de %2</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>Connecter %1 à %2</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on &apos;%2&apos;.</source>
        <translation>Cela créerait un cycle&#xa0;: &apos;%1&apos; dépend de &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Connect %1 to the output %2</source>
        <translation>Connecter %1 à la sortie %2</translation>
    </message>
    <message>
        <source>Connects a node&apos;s input to a value, or disconnects it. A cycle is refused.</source>
        <translation>Fait lire une valeur, ou rien, à l’entrée d’un nœud. Refuse les cycles.</translation>
    </message>
    <message>
        <source>The input&apos;s position.</source>
        <translation>La position de l’entrée.</translation>
    </message>
    <message>
        <source>The value to read. Leave it empty to disconnect the input.</source>
        <translation>Ce qu’elle doit lire&#xa0;; rien pour la déconnecter.</translation>
    </message>
    <message>
        <source>Connect an output</source>
        <translation>Connecter une sortie</translation>
    </message>
    <message>
        <source>Connects a graph output to another value. The output keeps its name.</source>
        <translation>Fait donner une autre valeur à une sortie du graphe, qui garde son nom.</translation>
    </message>
    <message>
        <source>The output&apos;s name.</source>
        <translation>Le nom de la sortie.</translation>
    </message>
    <message>
        <source>The value to connect it to.</source>
        <translation>Ce qu’elle doit donner.</translation>
    </message>
    <message>
        <source>The path of the subgraph or function to edit; the main graph by default.</source>
        <translation>Le chemin du sous-graphe ou de la fonction à modifier&#xa0;; le graphe principal par défaut.</translation>
    </message>
    <message>
        <source>The node&apos;s first output, or its name.</source>
        <translation>La première sortie du nœud, ou son nom.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Each node&apos;s first output, or its name.</source>
        <translation>La première sortie de chaque nœud, ou son nom.</translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;: the graph has none yet.</source>
        <translation>Il n’y a pas de valeur &apos;%1&apos;&#xa0;: le graphe n’en a encore aucune.</translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation>Une valeur doit avoir un nom.</translation>
    </message>
    <message>
        <source>Another value is named &apos;%1&apos; already.</source>
        <translation>Une autre valeur s’appelle déjà &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not computed by a node of this graph.</source>
        <translation>&apos;%1&apos; n’est pas calculée par un nœud de ce graphe.</translation>
    </message>
    <message>
        <source>The lists of values differ in length: %1 does not fit the shape %2.</source>
        <translation>Les listes de valeurs n’ont pas la même longueur&#xa0;: %1 ne correspond pas à la forme %2.</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a string.</source>
        <translation>%1 n’est ni un nombre ni un texte.</translation>
    </message>
    <message>
        <source>A tensor needs a &apos;type&apos; and &apos;values&apos;.</source>
        <translation>Un tenseur nécessite &apos;type&apos; et &apos;values&apos;.</translation>
    </message>
    <message>
        <source>It takes a flat list.</source>
        <translation>Il attend une liste plate.</translation>
    </message>
    <message>
        <source>It takes one value, not %1.</source>
        <translation>Il attend une seule valeur, et non %1.</translation>
    </message>
    <message>
        <source>A subgraph starts empty, as {}, and is then edited in place.</source>
        <translation>Un sous-graphe est créé vide, avec {}, puis se modifie sur place.</translation>
    </message>
    <message>
        <source>Graft cannot set an attribute of its type.</source>
        <translation>Graft ne peut pas définir un attribut de ce type.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; cannot be %2. %3</source>
        <translation>L’attribut &apos;%1&apos; ne peut pas valoir %2. %3</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation>
            <numerusform>%n nœud %1 remplacé.</numerusform>
            <numerusform>%n nœuds %1 remplacés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attributes come from the function&apos;s caller.</source>
        <translation>Ses attributs viennent de l’appelant de la fonction.</translation>
    </message>
    <message>
        <source>Its type depends on the function&apos;s caller; inline-functions would help.</source>
        <translation>Son type dépend de l’appelant de la fonction&#xa0;; inline-functions y remédierait.</translation>
    </message>
    <message>
        <source>The type of its input is not known.</source>
        <translation>Le type de son entrée est inconnu.</translation>
    </message>
    <message>
        <source>The rank of its input is not known.</source>
        <translation>Le rang de son entrée est inconnu.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a list of whole numbers</source>
        <translation>une liste de nombres entiers</translation>
    </message>
    <message>
        <source>a list of sizes and names</source>
        <translation>une liste de tailles et de noms</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a name or an index</source>
        <translation>un nom ou un indice</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>une liste de noms</translation>
    </message>
    <message>
        <source>an object that gives each tensor&apos;s coefficients</source>
        <translation>un objet qui donne les coefficients de chaque tenseur</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;: this pass takes no options.</source>
        <translation>Option inconnue &apos;%1&apos;&#xa0;: cette passe n’a pas d’options.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is given twice, under two of its names.</source>
        <translation>L’option &apos;%1&apos; est donnée deux fois, sous deux de ses noms.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes %2, not %3.</source>
        <translation>L’option &apos;%1&apos; attend %2, et non %3.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is missing.</source>
        <translation>Il manque l’option &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No node has the output or the name &apos;%1&apos;.</source>
        <translation>Aucun nœud n’a &apos;%1&apos; pour sortie ou pour nom.</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Seulement</translation>
    </message>
    <message>
        <source>Applies the pass only to these nodes, given by their outputs or names.</source>
        <translation>Se limite à ces nœuds, désignés par leurs sorties ou leurs noms.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Précalculer</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>Pour l’entraînement</translation>
    </message>
    <message numerus="yes">
        <source>Skipped the %1 node(s) %2. %3</source>
        <translation>
            <numerusform>Nœud %1 %2 laissé tel quel. %3</numerusform>
            <numerusform>Nœuds %1 %2 laissés tels quels. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; cannot be inferred, and running the model does not reveal it. %2</source>
        <translation>La forme de &apos;%1&apos; ne peut pas être inférée, et une exécution ne la révèle pas non plus. %2</translation>
    </message>
    <message>
        <source>The recipe %1 has format_version %2, and this version of Graft reads only %3.</source>
        <translation>La recette %1 a format_version %2, or cette version de Graft ne lit que %3.</translation>
    </message>
    <message>
        <source>In the recipe %1, &apos;%2&apos; must be a list.</source>
        <translation>Dans la recette %1, &apos;%2&apos; doit être une liste.</translation>
    </message>
    <message>
        <source>In the recipe %1, step %2 must be an object that names its &apos;pass&apos;.</source>
        <translation>Dans la recette %1, l’étape %2 doit être un objet qui indique sa &apos;pass&apos;.</translation>
    </message>
    <message>
        <source>Its folded result would take %1, which is more than max_growth allows.</source>
        <translation>Précalculé, il occuperait %1, et grossirait le modèle plus que max_growth ne le permet.</translation>
    </message>
    <message>
        <source>Folding it would undo the quantization.</source>
        <translation>Le précalculer annulerait la quantification.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot compute it as a tensor.</source>
        <translation>ONNX Runtime ne peut pas le calculer sous forme de tenseur.</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>Précalculer les constantes</translation>
    </message>
    <message>
        <source>Precomputes values that depend only on constants, unless that makes the model much larger.</source>
        <translation>Stocke ce qui ne dépend que de constantes, sauf si cela grossit beaucoup le modèle.</translation>
    </message>
    <message>
        <source>Its branch has sparse weights, or lies in a function.</source>
        <translation>Sa branche a des poids creux, ou se trouve dans une fonction.</translation>
    </message>
    <message>
        <source>Resolve If with a constant condition</source>
        <translation>Résoudre les If à condition constante</translation>
    </message>
    <message>
        <source>Replaces such an If by the branch that it takes.</source>
        <translation>Remplace un tel If par la branche qu’il prend.</translation>
    </message>
    <message>
        <source>Fold shape arithmetic</source>
        <translation>Précalculer les formes</translation>
    </message>
    <message>
        <source>Precomputes Shape, Gather, Concat and similar nodes, and keeps named dimensions dynamic.</source>
        <translation>Évalue Shape, Gather, Concat et leurs semblables, et garde dynamiques les dimensions nommées.</translation>
    </message>
    <message>
        <source>It is the last node of a %1, which is an operator only from opset %2 on.</source>
        <translation>Il termine un %1, qui n’est un opérateur qu’à partir de l’opset %2.</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>Fusionner LayerNormalization</translation>
    </message>
    <message>
        <source>Replaces its expanded formula by one node, from opset 17 on.</source>
        <translation>Réduit sa formule développée à un seul nœud, à partir de l’opset 17.</translation>
    </message>
    <message>
        <source>Fuse Gelu</source>
        <translation>Fusionner Gelu</translation>
    </message>
    <message>
        <source>Replaces its formula with Erf or Tanh by one node, from opset 20 on.</source>
        <translation>Réduit sa formule avec Erf ou Tanh à un seul nœud, à partir de l’opset 20.</translation>
    </message>
    <message>
        <source>The output of the layer before it is also used elsewhere.</source>
        <translation>Le résultat de la couche précédente sert aussi ailleurs.</translation>
    </message>
    <message>
        <source>The weights of the layer before it are not constants.</source>
        <translation>Les poids de la couche précédente ne sont pas des constantes.</translation>
    </message>
    <message>
        <source>The fused weights would not be finite.</source>
        <translation>Les poids fusionnés ne seraient pas finis.</translation>
    </message>
    <message>
        <source>It runs in training mode.</source>
        <translation>Il s’exécute en mode entraînement.</translation>
    </message>
    <message>
        <source>Its parameters are not constants.</source>
        <translation>Ses paramètres ne sont pas des constantes.</translation>
    </message>
    <message>
        <source>Its constant is not one number for each channel.</source>
        <translation>Sa constante ne consiste pas en un nombre par canal.</translation>
    </message>
    <message>
        <source>Fuse BatchNormalization</source>
        <translation>Fusionner BatchNormalization</translation>
    </message>
    <message>
        <source>Folds it into the Conv, ConvTranspose or Gemm before it.</source>
        <translation>L’intègre au Conv, ConvTranspose ou Gemm qui précède.</translation>
    </message>
    <message>
        <source>Fuse Mul and Add</source>
        <translation>Fusionner Mul et Add</translation>
    </message>
    <message>
        <source>Folds per-channel constants into the Conv, ConvTranspose or Gemm before them.</source>
        <translation>Intègre les opérations avec une constante par canal au Conv, ConvTranspose ou Gemm qui précède.</translation>
    </message>
    <message>
        <source>Gemm takes only matrices, and the MatMul before it has more axes.</source>
        <translation>Gemm n’accepte que des matrices, or le MatMul qui précède a davantage d’axes.</translation>
    </message>
    <message>
        <source>Pooling treats its own padding differently from the zeros of the Pad before it.</source>
        <translation>Un pooling ne traite pas son propre padding comme les zéros du Pad qui précède.</translation>
    </message>
    <message>
        <source>The Pad before it cannot be expressed by its pads attribute.</source>
        <translation>Le Pad qui précède fait plus que ne le pourraient ses propres pads.</translation>
    </message>
    <message>
        <source>Fuse MatMul and Add</source>
        <translation>Fusionner MatMul et Add</translation>
    </message>
    <message>
        <source>Turns a product of two matrices and its bias into a Gemm.</source>
        <translation>Transforme un produit de deux matrices et son biais en un Gemm.</translation>
    </message>
    <message>
        <source>Fuse Pad and Conv</source>
        <translation>Fusionner Pad et Conv</translation>
    </message>
    <message>
        <source>Moves a Pad of zeros into the pads of the Conv after it.</source>
        <translation>Intègre un Pad de zéros aux pads du Conv qui suit.</translation>
    </message>
    <message>
        <source>Merge duplicate nodes</source>
        <translation>Dédupliquer les nœuds</translation>
    </message>
    <message>
        <source>Computes a common subexpression once.</source>
        <translation>Ne calcule qu’une fois une sous-expression commune.</translation>
    </message>
    <message>
        <source>Merge duplicate weights</source>
        <translation>Dédupliquer les poids</translation>
    </message>
    <message>
        <source>Constants to initializers</source>
        <translation>Constantes en initialiseurs</translation>
    </message>
    <message>
        <source>Turns Constant nodes into initializers, where the graph can have those.</source>
        <translation>Transforme les nœuds Constant en initialiseurs, là où le graphe peut en avoir.</translation>
    </message>
    <message>
        <source>Fuse Transposes</source>
        <translation>Fusionner les Transpose</translation>
    </message>
    <message>
        <source>Replaces consecutive Transposes by one, or removes them if they cancel.</source>
        <translation>Réduit une suite de Transpose à un seul, ou à aucun s’ils s’annulent.</translation>
    </message>
    <message>
        <source>Fuse Reshapes</source>
        <translation>Fusionner les Reshape</translation>
    </message>
    <message>
        <source>Replaces consecutive Reshape, Flatten, Squeeze and Unsqueeze nodes by one.</source>
        <translation>Réduit une suite de Reshape, Flatten, Squeeze et Unsqueeze à un seul nœud.</translation>
    </message>
    <message>
        <source>Fuse Slices</source>
        <translation>Fusionner les Slice</translation>
    </message>
    <message>
        <source>Replaces consecutive Slices with constant bounds by one.</source>
        <translation>Réduit une suite de Slice à bornes constantes à un seul.</translation>
    </message>
    <message>
        <source>Its mask is used.</source>
        <translation>Son masque est utilisé.</translation>
    </message>
    <message>
        <source>Remove Identity and Dropout</source>
        <translation>Supprimer Identity et Dropout</translation>
    </message>
    <message>
        <source>Removes Identity nodes, and Dropout nodes that are not in training mode.</source>
        <translation>Supprime les nœuds Identity, et les nœuds Dropout qui ne sont pas en mode entraînement.</translation>
    </message>
    <message>
        <source>Remove nodes without effect</source>
        <translation>Supprimer les nœuds sans effet</translation>
    </message>
    <message>
        <source>Removes a Cast, Reshape, Transpose, Slice, Pad or similar node that changes nothing, and arithmetic with 0 or 1.</source>
        <translation>Supprime les Cast, Reshape, Transpose, Slice, Pad et autres qui ne changent rien, ainsi que les opérations avec 0 ou 1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %n endroit.</numerusform>
            <numerusform>%1&#xa0;: %n endroits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n input(s) with a default value into constants.</source>
        <translation>
            <numerusform>%n entrée avec valeur par défaut rendue constante.</numerusform>
            <numerusform>%n entrées avec valeur par défaut rendues constantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has a loss, so its nodes and the trainable weights stay as they are.</source>
        <translation>Le modèle a une perte&#xa0;; les nœuds de celle-ci et les poids entraînables restent donc tels quels.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns them into constants.</source>
        <translation>
            <numerusform>%n initialiseur que l’appelant peut remplacer est resté tel quel&#xa0;; freeze_inputs en fait une constante.</numerusform>
            <numerusform>%n initialiseurs que l’appelant peut remplacer sont restés tels quels&#xa0;; freeze_inputs en fait des constantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maximum growth</source>
        <translation>Croissance maximale</translation>
    </message>
    <message>
        <source>The bytes that folding one node may add to the model.</source>
        <translation>Le nombre d’octets que le précalcul d’un nœud peut ajouter au modèle.</translation>
    </message>
    <message>
        <source>Freeze inputs</source>
        <translation>Geler les entrées</translation>
    </message>
    <message>
        <source>Turns inputs that have an initializer into constants.</source>
        <translation>Rend constantes les entrées qui ont un initialiseur.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifier</translation>
    </message>
    <message>
        <source>Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic.</source>
        <translation>Nettoie, précalcule et fusionne jusqu’à ce que plus rien ne change. Les dimensions nommées restent dynamiques.</translation>
    </message>
    <message>
        <source>The model has a value &apos;%1&apos; already.</source>
        <translation>Le modèle a déjà une valeur &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The model has no trainable tensor. Name values with the option &apos;wrt&apos;, or use the rewrite lift-ml-ops.</source>
        <translation>Le modèle n’a pas de tenseur entraînable. Indiquez des valeurs avec l’option &apos;wrt&apos;, ou utilisez la réécriture lift-ml-ops.</translation>
    </message>
    <message>
        <source>Raised the opset from %1 to %2, which the gradients need.</source>
        <translation>Opset relevé de %1 à %2, comme l’exigent les gradients.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation>
            <numerusform>%n gradient ajouté.</numerusform>
            <numerusform>%n gradients ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add gradients</source>
        <translation>Ajouter les gradients</translation>
    </message>
    <message>
        <source>Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes.</source>
        <translation>Ajoute une sortie NAME_grad pour le gradient de la perte par rapport à chaque poids, sous forme de nœuds ordinaires.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>The value to differentiate. Several elements count as their sum.</source>
        <translation>La valeur à dériver. Plusieurs éléments comptent pour leur somme.</translation>
    </message>
    <message>
        <source>With respect to</source>
        <translation>Par rapport à</translation>
    </message>
    <message>
        <source>Weights, inputs or other values; every trainable tensor by default.</source>
        <translation>Des poids, des entrées ou d’autres valeurs&#xa0;; tous les tenseurs entraînables par défaut.</translation>
    </message>
    <message>
        <source>Add loss: %1 of %2</source>
        <translation>Ajouter une perte&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Add loss</source>
        <translation>Ajouter une perte</translation>
    </message>
    <message>
        <source>Adds a label input, and a loss output that compares a value with the label.</source>
        <translation>Ajoute une entrée d’étiquettes, et une sortie qui évalue une valeur par rapport à celles-ci.</translation>
    </message>
    <message>
        <source>Add penalty on %1</source>
        <translation>Ajouter une pénalité sur %1</translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation>
            <numerusform>Ajouter une pénalité sur %n tenseur</numerusform>
            <numerusform>Ajouter une pénalité sur %n tenseurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Add penalty</source>
        <translation>Ajouter une pénalité</translation>
    </message>
    <message>
        <source>The output to add to.</source>
        <translation>La sortie à laquelle les ajouter.</translation>
    </message>
    <message>
        <source>It lacks its input or its output.</source>
        <translation>Il lui manque son entrée ou sa sortie.</translation>
    </message>
    <message>
        <source>The numbers of its coefficients and intercepts do not match.</source>
        <translation>Ses nombres de coefficients et d’ordonnées à l’origine ne concordent pas.</translation>
    </message>
    <message>
        <source>No standard operator computes its transform %1.</source>
        <translation>Aucun opérateur standard ne calcule sa transformation %1.</translation>
    </message>
    <message>
        <source>The numbers of its class labels and intercepts do not match.</source>
        <translation>Ses nombres d’étiquettes de classe et d’ordonnées à l’origine ne concordent pas.</translation>
    </message>
    <message>
        <source>Its norm %1 is unknown.</source>
        <translation>Sa norme %1 est inconnue.</translation>
    </message>
    <message>
        <source>It is inside a subgraph or a function, whose result would change its type.</source>
        <translation>Il se trouve dans un sous-graphe ou une fonction, dont le résultat changerait de type.</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; uses its maps.</source>
        <translation>Le nœud &apos;%1&apos; utilise ses dictionnaires.</translation>
    </message>
    <message>
        <source>The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.</source>
        <translation>Le modèle n’a pas de nœud LinearRegressor, LinearClassifier, Scaler, Normalizer ni ZipMap.</translation>
    </message>
    <message>
        <source>Lift scikit-learn operators</source>
        <translation>Convertir les opérateurs scikit-learn</translation>
    </message>
    <message>
        <source>Replaces LinearRegressor, LinearClassifier, Scaler and Normalizer by standard operators, with weights that can be trained and penalized. A ZipMap is replaced by its input tensor, under the same name.</source>
        <translation>LinearRegressor, LinearClassifier, Scaler et Normalizer deviennent des opérateurs standard, et leurs poids des initialiseurs que l’on peut entraîner et pénaliser. ZipMap cède la place à son tenseur, sous le même nom.</translation>
    </message>
    <message>
        <source>The loss function.</source>
        <translation>La façon de comparer la sortie à l’étiquette.</translation>
    </message>
    <message>
        <source>The output or intermediate value to compare with the label. Needed if there are several outputs.</source>
        <translation>La sortie ou la valeur intermédiaire à évaluer. Nécessaire s’il y a plusieurs sorties.</translation>
    </message>
    <message>
        <source>The name of the new output.</source>
        <translation>Le nom de la nouvelle sortie.</translation>
    </message>
    <message>
        <source>The name of the new input for the labels.</source>
        <translation>Le nom de la nouvelle entrée des étiquettes.</translation>
    </message>
    <message>
        <source>The name of a new input with one weight for each sample.</source>
        <translation>Le nom d’une nouvelle entrée avec un poids par échantillon.</translation>
    </message>
    <message>
        <source>For elastic: the factor of the absolute error.</source>
        <translation>Pour elastic&#xa0;: le facteur de l’erreur absolue.</translation>
    </message>
    <message>
        <source>For elastic: the factor of the squared error.</source>
        <translation>Pour elastic&#xa0;: le facteur de l’erreur quadratique.</translation>
    </message>
    <message>
        <source>For huber: the error at which the loss turns linear.</source>
        <translation>Pour huber&#xa0;: l’erreur à partir de laquelle la perte devient linéaire.</translation>
    </message>
    <message>
        <source>For log: probabilities are clipped to [eps, 1 − eps].</source>
        <translation>Pour log&#xa0;: les probabilités sont écrêtées à [eps, 1 − eps].</translation>
    </message>
    <message>
        <source>If false, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>False ne laisse que la perte et la sortie évaluée, et supprime ce qui ne sert plus.</translation>
    </message>
    <message>
        <source>An existing loss to add this one to, for models with several heads.</source>
        <translation>Une perte existante à laquelle ajouter celle-ci, pour les modèles à plusieurs têtes.</translation>
    </message>
    <message>
        <source>A factor for this loss, its penalties included.</source>
        <translation>Un facteur pour cette perte, pénalités comprises.</translation>
    </message>
    <message>
        <source>The penalty of &apos;%1&apos; must be a number or {&quot;l1&quot;: α, &quot;l2&quot;: β}, not %2.</source>
        <translation>La pénalité de &apos;%1&apos; doit être un nombre ou {&quot;l1&quot;: α, &quot;l2&quot;: β}, et non %2.</translation>
    </message>
    <message>
        <source>In the penalty of &apos;%1&apos;: %2</source>
        <translation>Dans la pénalité de &apos;%1&apos;&#xa0;: %2</translation>
    </message>
    <message>
        <source>The model has no loss that Graft added.</source>
        <translation>Le modèle n’a pas de perte créée par Graft.</translation>
    </message>
    <message>
        <source>Remove the loss</source>
        <translation>Supprimer la perte</translation>
    </message>
    <message>
        <source>Removes the losses, their labels and the gradients, which leaves a model for inference.</source>
        <translation>Retire les pertes, leurs étiquettes et les gradients, ce qui laisse un modèle pour l’inférence.</translation>
    </message>
    <message>
        <source>The type of its input is not fixed.</source>
        <translation>Le type de son entrée n’est pas fixe.</translation>
    </message>
    <message>
        <source>The model has no Reciprocal or Sum node.</source>
        <translation>Le modèle n’a pas de nœud Reciprocal ni Sum.</translation>
    </message>
    <message>
        <source>Replace Reciprocal and Sum</source>
        <translation>Remplacer Reciprocal et Sum</translation>
    </message>
    <message>
        <source>Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients.</source>
        <translation>Reciprocal devient Div, et Sum une chaîne d’Add, pour les outils d’entraînement qui n’ont pas leurs gradients.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and only float tensors can be trained.</source>
        <translation>&apos;%1&apos; est de type %2, or seuls les tenseurs de flottants peuvent être entraînés.</translation>
    </message>
    <message>
        <source>Mark %1 as trainable</source>
        <translation>Marquer %1 comme entraînable</translation>
    </message>
    <message>
        <source>Mark %1 as not trainable</source>
        <translation>Marquer %1 comme non entraînable</translation>
    </message>
    <message>
        <source>Set trainable</source>
        <translation>Définir les entraînables</translation>
    </message>
    <message>
        <source>Marks initializers as trainable or not, overriding Graft&apos;s own choice.</source>
        <translation>Marque des initialiseurs comme entraînables ou non, à la place du choix de Graft.</translation>
    </message>
    <message>
        <source>Whether they should be trained.</source>
        <translation>Indique s’ils doivent être entraînés.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>Line %1 of its recovery log: %2</source>
        <translation>Ligne %1 de son journal de récupération&#xa0;: %2</translation>
    </message>
    <message>
        <source>The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again.</source>
        <translation>Les modifications portaient sur %1, qui a disparu ou a été remplacé. Remettez-le en place, puis relancez Graft.</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>Impossible d’écrire dans le dossier %1.</translation>
    </message>
    <message>
        <source>The model could not be checked. %1</source>
        <translation>Le modèle n’a pas pu être vérifié. %1</translation>
    </message>
    <message>
        <source>It is %1 instead of %2.</source>
        <translation>C’est %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>It has %1 items instead of %2.</source>
        <translation>Il y a %1 éléments au lieu de %2.</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 vaut %2 au lieu de %3</translation>
    </message>
    <message>
        <source>The file has no &apos;%1&apos;.</source>
        <translation>Le fichier ne contient pas &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Identical.</source>
        <translation>Identique.</translation>
    </message>
    <message>
        <source>Matches, within %1.</source>
        <translation>Concorde, à %1 près.</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3. The first: %4.</source>
        <translation>Éléments différents&#xa0;: %1 sur %2, écart maximal %3. Le premier&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 has no value that matches an output.</source>
        <translation>%1 ne contient rien à quoi comparer une sortie.</translation>
    </message>
    <message>
        <source>Nothing is connected to %1 of this %2 node.</source>
        <translation>Rien n’est connecté à %1 de ce nœud %2.</translation>
    </message>
    <message>
        <source>The initializer &apos;%1&apos; holds %2, but is declared as %3.</source>
        <translation>L’initialiseur &apos;%1&apos; contient %2, mais est déclaré comme %3.</translation>
    </message>
    <message>
        <source>%1 Inputs: %2.</source>
        <translation>%1 Entrées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; must be positive.</source>
        <translation>L’attribut &apos;%1&apos; doit être strictement positif.</translation>
    </message>
    <message>
        <source>The attribute &apos;auto_pad&apos; must be NOTSET, SAME_UPPER, SAME_LOWER or VALID.</source>
        <translation>L’attribut &apos;auto_pad&apos; doit valoir NOTSET, SAME_UPPER, SAME_LOWER ou VALID.</translation>
    </message>
    <message>
        <source>It has no execution provider &apos;%1&apos;, only %2.</source>
        <translation>Il n’a pas de fournisseur d’exécution &apos;%1&apos;, seulement %2.</translation>
    </message>
    <message>
        <source>It supports opsets up to %1, but the model needs %2 as defined in opset %3.</source>
        <translation>Il lit les opsets jusqu’à %1, or le modèle utilise %2 tel que le définit l’opset %3.</translation>
    </message>
    <message>
        <source>ONNX Runtime supports IR versions up to %1, so it ran a copy marked with that version.</source>
        <translation>ONNX Runtime lit les versions IR jusqu’à %1&#xa0;; il a donc exécuté une copie marquée de cette version.</translation>
    </message>
    <message>
        <source>ONNX Runtime supports opsets up to %1, so it ran a copy marked with that opset. None of the model&apos;s operators changed between %1 and %2.</source>
        <translation>ONNX Runtime lit les opsets jusqu’à %1&#xa0;; il a donc exécuté une copie marquée de cet opset. Aucun opérateur du modèle n’a changé entre %1 et %2.</translation>
    </message>
    <message>
        <source>The input of shape %1 cannot be reshaped to %2: the numbers of elements differ.</source>
        <translation>L’entrée de forme %1 ne peut pas prendre la forme %2&#xa0;: les nombres d’éléments diffèrent.</translation>
    </message>
    <message>
        <source>%1 cannot be read as ONNX text. %2</source>
        <translation>Impossible de lire %1 comme texte ONNX. %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 for a model in a text format.</source>
        <translation>%1 dépasse la limite de %2 pour un modèle sous forme de texte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change.</source>
        <translation>&apos;%1&apos; changerait.</translation>
    </message>
    <message>
        <source>This format keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.</source>
        <translation>Ce format garde le graphe et les poids, mais peut omettre les docstrings, les métadonnées et les champs inconnus.</translation>
    </message>
    <message>
        <source>Cannot write %1: this format cannot hold the model exactly, so save it as .onnx. %2</source>
        <translation>Impossible d’écrire %1&#xa0;: ce format ne peut pas représenter exactement le modèle&#xa0;; enregistrez-le en .onnx. %2</translation>
    </message>
    <message>
        <source>Cannot write %1: only an .onnx file gets a data file.</source>
        <translation>Impossible d’écrire %1&#xa0;: seul un fichier .onnx peut avoir un fichier de données.</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>nœud &apos;%1&apos;</translation>
    </message>
    <message>
        <source>value &apos;%1&apos;</source>
        <translation>valeur &apos;%1&apos;</translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation>
            <numerusform>Non valide&#xa0;: %n erreur</numerusform>
            <numerusform>Non valide&#xa0;: %n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation>
            <numerusform>Valide, avec %n avertissement</numerusform>
            <numerusform>Valide, avec %n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valide</translation>
    </message>
    <message>
        <source>ONNX checker</source>
        <translation>Vérificateur ONNX</translation>
    </message>
    <message>
        <source>Shape inference</source>
        <translation>Inférence des formes</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>Premier NaN ou infini</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>The model has no outputs yet, so there is nothing to run.</source>
        <translation>Le modèle n’a pas encore de sortie&#xa0;; il n’y a donc rien à exécuter.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no complex numbers, and &apos;%1&apos; is %2. Keep the real and the imaginary part on a last axis of 2, as DFT does.</source>
        <translation>ONNX Runtime n’a pas de nombres complexes, or &apos;%1&apos; est de type %2. Placez les parties réelle et imaginaire sur un dernier axe de taille 2, comme le fait DFT.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 at opset %2.%3</source>
        <translation>ONNX Runtime n’a pas de %1 à l’opset %2.%3</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 for %3 at opset %2.</source>
        <translation>ONNX Runtime n’a pas de %1 pour %3 à l’opset %2.</translation>
    </message>
    <message>
        <source>It supports opset 7 and later. Run the rewrite convert-opset first.</source>
        <translation>Il commence à l’opset 7&#xa0;; la réécriture convert-opset y fait passer le modèle.</translation>
    </message>
    <message>
        <source>The rewrite convert-precision, to float32, would help.</source>
        <translation>La réécriture convert-precision, vers float32, y remédierait.</translation>
    </message>
    <message>
        <source>A Cast to a wider type before the node, and one back after it, would help.</source>
        <translation>Un Cast vers un type plus large avant le nœud, et un Cast inverse après, y remédieraient.</translation>
    </message>
    <message>
        <source>The rewrite expand-ops or convert-opset may help.</source>
        <translation>La réécriture expand-ops ou convert-opset peut aider.</translation>
    </message>
    <message>
        <source>The shapes do not broadcast: aligned from the right, the sizes %1 and %2 differ, and neither is 1.</source>
        <translation>Le broadcasting des formes est impossible&#xa0;: alignées par la droite, %1 fait face à %2, et aucun des deux ne vaut 1.</translation>
    </message>
    <message>
        <source>The first matrix has %1 columns and the second %2 rows, but these numbers must be equal.</source>
        <translation>La première matrice a %1 colonnes et la seconde %2 lignes&#xa0;; un produit exige autant des unes que des autres.</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>L’exécution a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime ne peut pas charger le modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>StringNormalizer needs the system&apos;s locale that its attribute names, en_US.UTF-8 by default, and that is not installed.</source>
        <translation>StringNormalizer a besoin de la locale système indiquée par son attribut, en_US.UTF-8 par défaut, et elle n’est pas installée.</translation>
    </message>
    <message>
        <source>ONNX Runtime does not know the operator %1 of the domain &apos;%2&apos;. Load the library that has it, or replace it with the rewrite replace-op.</source>
        <translation>ONNX Runtime ne connaît pas l’opérateur %1 du domaine &apos;%2&apos;. Chargez la bibliothèque qui le fournit, ou remplacez-le avec la réécriture replace-op.</translation>
    </message>
    <message>
        <source>ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into real arithmetic.</source>
        <translation>ONNX Runtime n’a pas l’inverse d’une DFT unilatérale. La réécriture lower-dft la transforme en arithmétique réelle.</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the axis allows %2 to %3.</source>
        <translation>L’indice %1 est hors de l’axe, qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 elements cannot take the shape [%2].</source>
        <translation>%1 éléments ne peuvent pas prendre la forme [%2].</translation>
    </message>
    <message>
        <source>The parts must have the same size on every axis but %1.</source>
        <translation>Les parties doivent avoir la même taille sur tous les axes sauf %1.</translation>
    </message>
    <message>
        <source>The input has %1 channels, but the kernels expect %2.</source>
        <translation>L’entrée a %1 canaux, or les noyaux sont prévus pour %2.</translation>
    </message>
    <message>
        <source>The input is smaller than the kernel.</source>
        <translation>L’entrée est plus petite que le noyau.</translation>
    </message>
    <message>
        <source>Input %1 of %2 takes %3, and this is %4.</source>
        <translation>L’entrée %1 de %2 attend %3, or cette valeur est de type %4.</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 of %3 must have the same type, but this is %4 and &apos;%5&apos; is %6. A Cast would fix that.</source>
        <translation>Les entrées %1 et %2 de %3 doivent avoir le même type, mais celle-ci est en %4 et &apos;%5&apos; en %6. Un Cast y remédierait.</translation>
    </message>
    <message>
        <source>Cannot copy weights to the temporary folder %1: %2.</source>
        <translation>Impossible de copier les poids dans le dossier temporaire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; holds values that Graft cannot check.</source>
        <translation>L’attribut &apos;%1&apos; contient des valeurs que Graft ne peut pas vérifier.</translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is defined more than once.</source>
        <translation>La valeur &apos;%1&apos; est définie plusieurs fois.</translation>
    </message>
    <message>
        <source>It reads &apos;%1&apos;, which no node, input or initializer provides.</source>
        <translation>Il lit &apos;%1&apos;, qu’aucun nœud, aucune entrée ni aucun initialiseur ne fournit.</translation>
    </message>
    <message>
        <source>Nothing computes the output &apos;%1&apos;.</source>
        <translation>Rien ne calcule la sortie &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>It is part of a cycle: it depends on its own output.</source>
        <translation>Il fait partie d’un cycle&#xa0;: il dépend de sa propre sortie.</translation>
    </message>
    <message>
        <source>The nodes are not sorted: this one is listed before the node that computes &apos;%1&apos;.</source>
        <translation>Les nœuds ne sont pas triés&#xa0;: celui-ci figure avant le nœud qui calcule &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;, which ONNX Runtime refuses.</source>
        <translation>Plusieurs nœuds s’appellent &apos;%1&apos;, ce qu’ONNX Runtime refuse.</translation>
    </message>
    <message>
        <source>The tensor holds %1 bytes, but %2 takes %3.</source>
        <translation>Le tenseur contient %1 octets, mais %2 en demande %3.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run. %1</source>
        <translation>Non vérifié, car le modèle d’origine ne s’exécute pas. %1</translation>
    </message>
    <message>
        <source>The original model runs, but the result does not. %1</source>
        <translation>Le modèle d’origine s’exécute, mais pas le résultat. %1</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is different.</source>
        <translation>La sortie &apos;%1&apos; est différente.</translation>
    </message>
    <message>
        <source>The first node that diverges is the %1 &apos;%2&apos;.</source>
        <translation>Le premier nœud qui diverge est le %1 &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>your data</source>
        <translation>vos données</translation>
    </message>
    <message>
        <source>generated inputs</source>
        <translation>des entrées générées</translation>
    </message>
    <message>
        <source>your data and on generated inputs</source>
        <translation>vos données et sur des entrées générées</translation>
    </message>
    <message>
        <source>%1 of one size, since the original did not run on other sizes</source>
        <translation>%1 d’une seule taille, car l’original ne s’exécutait sur aucune autre</translation>
    </message>
    <message>
        <source>The outputs are identical on %1.</source>
        <translation>Les sorties sont identiques sur %1.</translation>
    </message>
    <message>
        <source>The outputs are the same on %1 (largest relative error %2).</source>
        <translation>Les sorties sont les mêmes sur %1 (erreur relative maximale %2).</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be negative.</source>
        <translation>%1 vaut %2, mais ne doit pas être négatif.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 est trop grand.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a penalty needs a float tensor.</source>
        <translation>&apos;%1&apos; est de type %2, or une pénalité nécessite un tenseur de flottants.</translation>
    </message>
    <message>
        <source>The L1 coefficient of &apos;%1&apos;</source>
        <translation>Le coefficient L1 de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The L2 coefficient of &apos;%1&apos;</source>
        <translation>Le coefficient L2 de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Both coefficients of &apos;%1&apos; are zero, so its penalty would do nothing.</source>
        <translation>Les deux coefficients de &apos;%1&apos; sont nuls&#xa0;; sa pénalité serait donc sans effet.</translation>
    </message>
    <message>
        <source>l1_weight and l2_weight are both zero, so the loss would always be zero.</source>
        <translation>l1_weight et l2_weight sont tous deux nuls&#xa0;; la perte serait donc toujours nulle.</translation>
    </message>
    <message>
        <source>eps is %1, but must lie between 0 and 0.5.</source>
        <translation>eps vaut %1, mais doit être compris entre 0 et 0.5.</translation>
    </message>
    <message>
        <source>The loss and the label each need a name.</source>
        <translation>La perte et l’étiquette doivent chacune avoir un nom.</translation>
    </message>
    <message>
        <source>The loss, the label and the sample weights need different names.</source>
        <translation>La perte, l’étiquette et les poids des échantillons doivent avoir des noms différents.</translation>
    </message>
    <message>
        <source>A penalty cannot be added with the reduction &apos;none&apos;, which gives one loss for each sample.</source>
        <translation>Impossible d’ajouter une pénalité avec la réduction &apos;none&apos;, qui donne une perte par échantillon.</translation>
    </message>
    <message>
        <source>A loss with the reduction &apos;none&apos; cannot be added to another.</source>
        <translation>Une perte avec la réduction &apos;none&apos; ne peut pas être ajoutée à une autre.</translation>
    </message>
    <message>
        <source>The axis %1 does not exist: &apos;%2&apos; is %3.</source>
        <translation>L’axe %1 n’existe pas&#xa0;: &apos;%2&apos; est %3.</translation>
    </message>
    <message>
        <source>Nothing can be added to &apos;%1&apos;: with the reduction &apos;none&apos; it holds one loss for each sample.</source>
        <translation>Rien ne peut être ajouté à &apos;%1&apos;&#xa0;: avec la réduction &apos;none&apos;, elle contient une perte par échantillon.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is not a loss: it does not hold exactly one float.</source>
        <translation>La sortie &apos;%1&apos; n’est pas une perte&#xa0;: elle ne contient pas exactement un flottant.</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. Add a loss first.</source>
        <translation>Le modèle n’a pas de perte nommée &apos;%1&apos;. Ajoutez d’abord une perte.</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. It has %2.</source>
        <translation>Le modèle n’a pas de perte nommée &apos;%1&apos;. Il a %2.</translation>
    </message>
    <message>
        <source>The model now imports opset %1, which the loss needs.</source>
        <translation>Le modèle importe désormais l’opset %1, dont la perte a besoin.</translation>
    </message>
    <message>
        <source>The model already had a value named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>Le modèle avait déjà une valeur nommée &apos;%1&apos;&#xa0;; elle s’appelle désormais &apos;%2&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation>
            <numerusform>%n nœud qui ne servait qu’aux autres sorties a été supprimé.</numerusform>
            <numerusform>%n nœuds qui ne servaient qu’aux autres sorties ont été supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class, so this loss is always zero. For one logit, use bce_logits.</source>
        <translation>Il n’y a qu’une classe&#xa0;; cette perte est donc toujours nulle. Pour un seul logit, utilisez bce_logits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ZipMap&apos;s output, so the loss uses the tensor behind it, &apos;%2&apos;. Labels are class positions, counted from 0.</source>
        <translation>&apos;%1&apos; est la sortie d’un ZipMap&#xa0;; c’est donc le tenseur en amont, &apos;%2&apos;, qui est évalué. Une étiquette est la position d’une classe, à partir de 0.</translation>
    </message>
    <message>
        <source>No tensor is chosen for a penalty.</source>
        <translation>Aucun tenseur n’est choisi pour une pénalité.</translation>
    </message>
    <message>
        <source>At opset %1 this loss needs a fixed number of classes, but the model&apos;s is dynamic.</source>
        <translation>À l’opset %1, cette perte nécessite un nombre fixe de classes, or le modèle ne le fixe pas.</translation>
    </message>
    <message>
        <source>it has a term that this version of Graft does not know</source>
        <translation>il contient un terme que cette version de Graft ne connaît pas</translation>
    </message>
    <message>
        <source>a newer version of Graft wrote it</source>
        <translation>il a été écrit par une version plus récente de Graft</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>il est endommagé</translation>
    </message>
    <message>
        <source>the model has no such output</source>
        <translation>le modèle n’a pas cette sortie</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer part of it</source>
        <translation>&apos;%1&apos; n’en fait plus partie</translation>
    </message>
    <message>
        <source>The model&apos;s own loss</source>
        <translation>La perte propre au modèle</translation>
    </message>
    <message>
        <source>The model&apos;s record of its losses is ignored: %1.</source>
        <translation>Le descriptif des pertes du modèle est ignoré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The record of the loss &apos;%1&apos; is stale, and is ignored: %2.</source>
        <translation>Le descriptif de la perte &apos;%1&apos; est périmé, et donc ignoré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds labels or integers (%2), which have no gradient. Put the loss on the probabilities or logits that it comes from.</source>
        <translation>&apos;%1&apos; contient des étiquettes ou des entiers (%2), qui n’ont pas de gradient. Évaluez les probabilités ou les logits dont elle provient.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a loss needs a float tensor.</source>
        <translation>&apos;%1&apos; est de type %2, or une perte nécessite un tenseur de flottants.</translation>
    </message>
    <message>
        <source>The log loss takes probabilities of shape [N, k] or [N], and &apos;%1&apos; is %2.</source>
        <translation>La perte logarithmique attend des probabilités de forme [N, k] ou [N], or &apos;%1&apos; est %2.</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Erreur quadratique</translation>
    </message>
    <message>
        <source>For regression. Large errors count most.</source>
        <translation>Pour la régression. Les grandes erreurs comptent le plus.</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>Erreur absolue</translation>
    </message>
    <message>
        <source>For regression with outliers.</source>
        <translation>Pour la régression avec des valeurs aberrantes.</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Élastique</translation>
    </message>
    <message>
        <source>For regression: a mix of absolute and squared error.</source>
        <translation>Pour la régression&#xa0;: un mélange d’erreur absolue et quadratique.</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>For regression: squared up to δ, and linear beyond.</source>
        <translation>Pour la régression&#xa0;: quadratique jusqu’à δ, linéaire au-delà.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Perte logarithmique</translation>
    </message>
    <message>
        <source>For a classifier that gives probabilities.</source>
        <translation>Pour un classifieur qui donne des probabilités.</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropie croisée</translation>
    </message>
    <message>
        <source>For a classifier that gives logits, one for each class.</source>
        <translation>Pour un classifieur qui donne des logits, un par classe.</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>Entropie croisée binaire</translation>
    </message>
    <message>
        <source>For logits of independent yes-or-no decisions.</source>
        <translation>Pour des logits qui répondent chacun par oui ou non.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>Mult.-additions</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Norme du gradient</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>Valeur absolue max.</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Part de zéros</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>ONNX graph</source>
        <translation>Graphe ONNX</translation>
    </message>
    <message>
        <source>Drawn by Graft</source>
        <translation>Dessiné par Graft</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>La mémoire est insuffisante pour l’image.</translation>
    </message>
    <message>
        <source>The image could not be encoded.</source>
        <translation>L’image n’a pas pu être encodée.</translation>
    </message>
    <message>
        <source>The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail.</source>
        <translation>Le graphe est trop grand pour un PNG, et est dessiné à %1 %. SVG et PDF gardent tous les détails.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot.</source>
        <translation>Impossible de déterminer le format de %1&#xa0;: le nom doit se terminer par .svg, .png, .pdf ou .dot.</translation>
    </message>
    <message>
        <source>About Graft</source>
        <translation>À propos de Graft</translation>
    </message>
    <message>
        <source>Graft %1, an editor for ONNX models</source>
        <translation>Graft %1, un éditeur de modèles ONNX</translation>
    </message>
    <message>
        <source>It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, this program comes under the GNU General Public License, version 3, and without any warranty.

Graft makes no network requests.</source>
        <translation>Il repose sur Qt %1, ONNX, ONNX Runtime, Graphviz, libzip et QCustomPlot. En raison de QCustomPlot, ce programme est soumis à la Licence publique générale GNU (GPL), version 3, et fourni sans aucune garantie.

Graft n’effectue aucune requête réseau.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing it?</source>
        <translation>Enregistrer les modifications de %1 avant de le fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>Déplace la vue</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zooms to the cursor</source>
        <translation>Zoome sur le curseur</translation>
    </message>
    <message>
        <source>Shift+wheel, Page Up, Page Down</source>
        <translation>Maj+molette, Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Scrolls along the graph</source>
        <translation>Fait défiler le graphe</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Selects a node, a weight&apos;s row or an edge</source>
        <translation>Sélectionne un nœud, la ligne d’un poids ou une arête</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Adds to the selection, or removes from it</source>
        <translation>Ajoute à la sélection, ou en retire</translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation>Maj+glisser, Ctrl+glisser</translation>
    </message>
    <message>
        <source>Selects with a rubber band</source>
        <translation>Sélectionne par rectangle</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Double-clic, Entrée</translation>
    </message>
    <message>
        <source>Folds or unfolds a block, or opens a subgraph</source>
        <translation>Replie ou déplie un bloc, ou ouvre un sous-graphe</translation>
    </message>
    <message>
        <source>Double-click a weight</source>
        <translation>Double-clic sur un poids</translation>
    </message>
    <message>
        <source>Shows its values</source>
        <translation>Affiche ses valeurs</translation>
    </message>
    <message>
        <source>Drag from the dot under a card</source>
        <translation>Glisser depuis le point sous une carte</translation>
    </message>
    <message>
        <source>Draws a wire to an input or an output</source>
        <translation>Tire un fil vers une entrée ou une sortie</translation>
    </message>
    <message>
        <source>Click an edge, then Delete</source>
        <translation>Clic sur une arête, puis Suppr</translation>
    </message>
    <message>
        <source>Disconnects it</source>
        <translation>La déconnecte</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Follow the edges</source>
        <translation>Suivent les arêtes</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Maj+flèches</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacent la vue</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Clears the selection</source>
        <translation>Annule la sélection</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et clavier</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a JSON object.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un objet JSON.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation>
            <numerusform>%n nœud ajouté</numerusform>
            <numerusform>%n nœuds ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation>
            <numerusform>%n nœud supprimé</numerusform>
            <numerusform>%n nœuds supprimés</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Rien à modifier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Write a name, &apos;=&apos; and a value.</source>
        <translation>Saisissez un nom, &apos;=&apos; et une valeur.</translation>
    </message>
    <message>
        <source>new entry</source>
        <translation>nouvel élément</translation>
    </message>
    <message>
        <source>key = value</source>
        <translation>clé = valeur</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>new import</source>
        <translation>nouvel import</translation>
    </message>
    <message>
        <source>domain = version</source>
        <translation>domaine = version</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n élément sélectionné</numerusform>
            <numerusform>%n éléments sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the subgraph</source>
        <translation>Ouvrir le sous-graphe</translation>
    </message>
    <message>
        <source>View the values…</source>
        <translation>Voir les valeurs…</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatoire</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>Add an empty subgraph</source>
        <translation>Ajouter un sous-graphe vide</translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation>nouvel attribut</translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation>Ajouter un attribut…</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>non connectée</translation>
    </message>
    <message>
        <source>New input…</source>
        <translation>Nouvelle entrée…</translation>
    </message>
    <message>
        <source>New weight…</source>
        <translation>Nouveau poids…</translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation>Connecter à…</translation>
    </message>
    <message>
        <source>Transpose before…</source>
        <translation>Transposer avant…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Déconnecter</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>omise</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>En faire une sortie</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Transpose after…</source>
        <translation>Transposer après…</translation>
    </message>
    <message>
        <source>Add another output</source>
        <translation>Ajouter une autre sortie</translation>
    </message>
    <message>
        <source>Remove this output</source>
        <translation>Supprimer cette sortie</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a size nor a name.</source>
        <translation>&apos;%1&apos; n’est ni une taille ni un nom.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>Entraînable</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Fichier de données</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>Initialiseur</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Only declare a shape…</source>
        <translation>Déclarer seulement une forme…</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>Déclarée comme</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>creux</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Produite par</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Utilisée par</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>en nombre quelconque</translation>
    </message>
    <message>
        <source>%1, unchanged since opset %2</source>
        <translation>%1, inchangé depuis l’opset %2</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>par défaut %1</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>Régression linéaire</translation>
    </message>
    <message>
        <source>Two nodes. Try a loss and a penalty on it.</source>
        <translation>Deux nœuds. Essayez-y une perte et une pénalité.</translation>
    </message>
    <message>
        <source>Small classifier</source>
        <translation>Petit classifieur</translation>
    </message>
    <message>
        <source>Two layers that give logits for three classes.</source>
        <translation>Deux couches, et les logits de trois classes.</translation>
    </message>
    <message>
        <source>Edge filter</source>
        <translation>Filtre de contours</translation>
    </message>
    <message>
        <source>Convolutions on images of any size.</source>
        <translation>Des convolutions sur des images de toute taille.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>An If node with two subgraphs to look into.</source>
        <translation>Un nœud If avec deux sous-graphes à explorer.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Leave empty for no comparison</source>
        <translation>Vide pour ne rien comparer</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Tolérance relative</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Tolérance absolue</translation>
    </message>
    <message>
        <source>Every run is compared with this file: an .npz keyed by output name, one of ONNX&apos;s test-data folders, or an .npy, .pb or table for the first output.</source>
        <translation>Chaque exécution est comparée à un .npz indexé par nom de sortie, à un dossier de données de test ONNX ou, pour sa première sortie, à un .npy, un .pb ou une table.</translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation>Sorties attendues&#xa0;:</translation>
    </message>
    <message>
        <source>Relative tolerance:</source>
        <translation>Tolérance relative&#xa0;:</translation>
    </message>
    <message>
        <source>Absolute tolerance:</source>
        <translation>Tolérance absolue&#xa0;:</translation>
    </message>
    <message>
        <source>Compare with expected outputs</source>
        <translation>Comparer aux sorties attendues</translation>
    </message>
    <message>
        <source>Values (*.npz *.npy *.pb *.csv *.tsv)</source>
        <translation>Valeurs (*.npz *.npy *.pb *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>Execution provider:</source>
        <translation>Fournisseur d’exécution&#xa0;:</translation>
    </message>
    <message>
        <source>Custom operators:</source>
        <translation>Opérateurs personnalisés&#xa0;:</translation>
    </message>
    <message>
        <source>A library runs its own code, so add only one that you trust. It stays loaded until this tab is closed.</source>
        <translation>Une bibliothèque est un programme&#xa0;: n’ajoutez que celles auxquelles vous faites confiance. Elle sert à cet onglet jusqu’à sa fermeture.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Moteur d’exécution</translation>
    </message>
    <message>
        <source>Choose a library of custom operators</source>
        <translation>Choisir une bibliothèque d’opérateurs personnalisés</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dylib *.dll)</source>
        <translation>Bibliothèques (*.so *.so.* *.dylib *.dll)</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>Archive NumPy (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>Tableau NumPy (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>Valeur ONNX (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Table (*.csv)</translation>
    </message>
    <message>
        <source>Export the outputs</source>
        <translation>Exporter les sorties</translation>
    </message>
    <message>
        <source>The outputs were not exported</source>
        <translation>Les sorties n’ont pas été exportées</translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation>
            <numerusform>%n sortie conforme.</numerusform>
            <numerusform>%n sorties conformes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation>
            <numerusform>%n sortie non conforme.</numerusform>
            <numerusform>%n sorties non conformes.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3</source>
        <translation>De %1 à %2, moyenne %3</translation>
    </message>
    <message>
        <source>%1 NaN or infinite</source>
        <translation>%1 NaN ou infini(s)</translation>
    </message>
    <message>
        <source>NumPy archives (*.npz)</source>
        <translation>Archives NumPy (*.npz)</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>Tableaux NumPy (*.npy)</translation>
    </message>
    <message>
        <source>ONNX tensors (*.pb)</source>
        <translation>Tenseurs ONNX (*.pb)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tables (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>Les valeurs n’ont pas été exportées</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Custom operators</source>
        <translation>Opérateurs personnalisés</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a score of an output</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Rewrites the data file without the bytes that this model no longer uses. Older copies of the model need those.</source>
        <translation>Réécrit le fichier de données sans les octets que ce modèle n’utilise plus. Les anciennes copies du modèle en ont besoin.</translation>
    </message>
    <message>
        <source>--%1 takes the name of a file to write.</source>
        <translation>--%1 attend le nom d’un fichier à écrire.</translation>
    </message>
    <message>
        <source>Columns of &apos;%1&apos;</source>
        <translation>Colonnes de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Classes of &apos;%1&apos;</source>
        <translation>Classes de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entraîné sur</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Waiting for it to finish…</source>
        <translation>Un autre Graft modifie %1. En attente…</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>Chaque étape</translation>
    </message>
    <message>
        <source>Every rewrite</source>
        <translation>Chaque réécriture</translation>
    </message>
    <message>
        <source>Generated inputs</source>
        <translation>Entrées générées</translation>
    </message>
    <message numerus="yes">
        <source>Training %n tensor(s) with %1 parameters: %2.</source>
        <translation>
            <numerusform>Entraînement de %n tenseur à %1 paramètres : %2.</numerusform>
            <numerusform>Entraînement de %n tenseurs à %1 paramètres : %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>Non entraînés : %1.</translation>
    </message>
    <message>
        <source>The training was stopped after step %1.</source>
        <translation>L’entraînement a été arrêté après l’étape %1.</translation>
    </message>
    <message>
        <source>The weights are those of that step.</source>
        <translation>Les poids sont ceux de cette étape.</translation>
    </message>
    <message>
        <source>The share of the rows to use for validation, such as 0.2. If the model was trained on this data before, the same rows are used.</source>
        <translation>La part des lignes à réserver, par exemple 0.2. Sur des données déjà utilisées pour entraîner le modèle, les mêmes lignes qu’alors.</translation>
    </message>
    <message>
        <source>This saves %1, and removes from %2 the %3 of weights that it no longer uses.</source>
        <translation>Ceci enregistre %1 et retire de %2 les %3 de poids qu’il n’utilise plus.</translation>
    </message>
    <message>
        <source>In this folder, that applies to %1.</source>
        <translation>Dans ce dossier, cela concerne %1.</translation>
    </message>
    <message>
        <source>The data file holds nothing that this model does not use.</source>
        <translation>Le fichier de données ne contient rien que ce modèle n’utilise pas.</translation>
    </message>
    <message>
        <source>Compact the data file</source>
        <translation>Compacter le fichier de données</translation>
    </message>
    <message>
        <source>Save and compact</source>
        <translation>Enregistrer et compacter</translation>
    </message>
    <message>
        <source>Co&amp;mpact the data file…</source>
        <translation>Co&amp;mpacter le fichier de données…</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class −100, which this loss does not leave out. Remove the loss, and add it again.</source>
        <translation>La ligne %1 de &apos;%2&apos; a la classe −100, que cette perte n’ignore pas. Retirez la perte, puis ajoutez-la à nouveau.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 of the model&apos;s %3 classes, and the model knows them only by number. List all their names in its order.</source>
        <translation>La colonne &apos;%1&apos; nomme %2 des %3 classes du modèle, qui ne les connaît que par leur numéro. Donnez tous leurs noms dans son ordre.</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained with the column(s) %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</source>
        <translation>
            <numerusform>Le modèle a été entraîné avec la colonne %1 pour &apos;%2&apos;, absente de la table. Renommez les colonnes, ou choisissez-les pour cette entrée.</numerusform>
            <numerusform>Le modèle a été entraîné avec les colonnes %1 pour &apos;%2&apos;, absentes de la table. Renommez les colonnes, ou choisissez-les pour cette entrée.</numerusform>
        </translation>
    </message>
    <message>
        <source>No column is named as in the model&apos;s training (%1), so &apos;%2&apos; takes them in the table&apos;s order.</source>
        <translation>Aucune colonne n’est nommée comme lors de l’entraînement (%1), donc &apos;%2&apos; les prend dans l’ordre de la table.</translation>
    </message>
    <message>
        <source>the length of the past</source>
        <translation>la longueur du passé</translation>
    </message>
    <message>
        <source>all ones</source>
        <translation>que des uns</translation>
    </message>
    <message>
        <source>16 kHz</source>
        <translation>16 kHz</translation>
    </message>
    <message>
        <source>a causal mask</source>
        <translation>un masque causal</translation>
    </message>
    <message>
        <source>a mask of the given lengths</source>
        <translation>un masque des longueurs données</translation>
    </message>
    <message>
        <source>a mask with a gap</source>
        <translation>un masque avec un trou</translation>
    </message>
    <message>
        <source>a mask that hides nothing</source>
        <translation>un masque qui ne cache rien</translation>
    </message>
    <message>
        <source>positions from %1</source>
        <translation>positions à partir de %1</translation>
    </message>
    <message>
        <source>two segments</source>
        <translation>deux segments</translation>
    </message>
    <message>
        <source>all zeros</source>
        <translation>que des zéros</translation>
    </message>
    <message>
        <source>the true length</source>
        <translation>la vraie longueur</translation>
    </message>
    <message>
        <source>lengths with a gap</source>
        <translation>longueurs avec un trou</translation>
    </message>
    <message>
        <source>whether there is a past</source>
        <translation>s’il y a un passé</translation>
    </message>
    <message>
        <source>an empty cache</source>
        <translation>un cache vide</translation>
    </message>
    <message>
        <source>The inputs are too large to generate: with &apos;%1&apos;, of the shape %2, they have over %3 elements in all. Give them values, or make their dimensions smaller.</source>
        <translation>Les entrées sont trop grandes pour être générées : avec &apos;%1&apos;, de forme %2, elles ont plus de %3 éléments en tout. Donnez-leur des valeurs, ou réduisez leurs dimensions.</translation>
    </message>
    <message>
        <source>as chosen</source>
        <translation>comme choisi</translation>
    </message>
    <message>
        <source>The results depend on made-up values for %1.</source>
        <translation>Les résultats reposent sur des valeurs inventées pour %1.</translation>
    </message>
    <message>
        <source>The batch size of &apos;%1&apos; is declared as dynamic, but the graph needs it to be %2.</source>
        <translation>Le lot de &apos;%1&apos; est déclaré libre, mais le graphe exige %2.</translation>
    </message>
    <message>
        <source>The image %1 has %2 × %3 pixels, which is too large to read.</source>
        <translation>L’image %1 a %2 × %3 pixels, ce qui est trop grand pour être lu.</translation>
    </message>
    <message>
        <source>No column names the images of &apos;%1&apos;, so they go with the rows in the order of their names.</source>
        <translation>Aucune colonne ne nomme les images de &apos;%1&apos;, elles sont donc associées aux lignes dans l’ordre de leurs noms.</translation>
    </message>
    <message>
        <source>The images for &apos;%1&apos; are matched to the table&apos;s rows by file name.</source>
        <translation>Les lignes de la table trouvent les images de &apos;%1&apos; par leur nom.</translation>
    </message>
    <message>
        <source>Images that the table does not name are left out: %1 of %2.</source>
        <translation>Les images que la table ne nomme pas sont ignorées : %1 sur %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1 : %2</translation>
    </message>
    <message>
        <source>There is no image &apos;%1&apos;.</source>
        <translation>Il n’y a pas d’image &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may mean %2 or %3.</source>
        <translation>&apos;%1&apos; peut désigner %2 ou %3.</translation>
    </message>
    <message>
        <source>Line %1 names the image %2 too.</source>
        <translation>La ligne %1 nomme aussi l’image %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aléatoire</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on this data before, so the same %n row(s) are held out.</source>
        <translation>
            <numerusform>Le modèle a déjà été entraîné sur ces données, donc la même ligne (%n) est réservée.</numerusform>
            <numerusform>Le modèle a déjà été entraîné sur ces données, donc les mêmes %n lignes sont réservées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model was trained on all of these rows before, so none is left for validation.</source>
        <translation>Le modèle a déjà été entraîné sur toutes ces lignes, il n’en reste donc aucune pour la validation.</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3, and a sample&apos;s weight must not be negative.</source>
        <translation>La ligne %1 de &apos;%2&apos; contient %3, et le poids d’un échantillon ne doit pas être négatif.</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so it is generated: %2.</source>
        <translation>Les données n’ont pas de &apos;%1&apos;, qui est donc généré : %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sum over the samples, so the objective depends on the batch size.</source>
        <translation>&apos;%1&apos; n’est pas une somme sur les échantillons, donc ce qui est minimisé dépend de la taille du lot.</translation>
    </message>
    <message>
        <source>loss %1 per row</source>
        <translation>perte %1 par ligne</translation>
    </message>
    <message>
        <source>%1, accuracy %2 %</source>
        <translation>%1, exactitude %2 %</translation>
    </message>
    <message>
        <source>None of the tensors that the loss depends on is trainable. Mark some as trainable.</source>
        <translation>Aucun des tenseurs dont dépend la perte n’est entraînable. Marquez-en comme entraînables.</translation>
    </message>
    <message>
        <source>The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops helps; if they are Constant nodes, lift-constants.</source>
        <translation>Le modèle n’a aucun tenseur à entraîner. Si ses poids sont des attributs, utilisez lift-ml-ops ; si ce sont des nœuds Constant, lift-constants.</translation>
    </message>
    <message>
        <source>The weights are those after step %1, the best that were seen.</source>
        <translation>Les poids sont ceux de l’étape %1, les meilleurs observés.</translation>
    </message>
    <message>
        <source>The weights stay as they were.</source>
        <translation>Les poids restent inchangés.</translation>
    </message>
    <message>
        <source>The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.</source>
        <translation>L’entraînement a dégradé le modèle : sa perte est passée de %1 à %2. Un taux d’apprentissage plus faible peut aider.</translation>
    </message>
    <message>
        <source>The training did not improve the model: its loss went from %1 to %2.</source>
        <translation>L’entraînement n’a pas amélioré le modèle : sa perte est passée de %1 à %2.</translation>
    </message>
    <message>
        <source>No row contributes to the loss: each has the weight 0, or an ignored label.</source>
        <translation>Aucune ligne ne compte : chacune a le poids 0 ou une étiquette ignorée.</translation>
    </message>
    <message>
        <source>The training was interrupted in epoch %1. %2</source>
        <translation>L’entraînement s’est interrompu à l’époque %1. %2</translation>
    </message>
    <message>
        <source>The training diverged in epoch %1. %2 A lower learning rate may help.</source>
        <translation>L’entraînement a divergé à l’époque %1. %2 Un taux d’apprentissage plus faible peut aider.</translation>
    </message>
    <message>
        <source>Its kernel &apos;%1&apos; has no fixed size. Give the node the attribute kernel_shape.</source>
        <translation>Son noyau &apos;%1&apos; n’a pas de taille fixe. Donnez au nœud l’attribut kernel_shape.</translation>
    </message>
    <message>
        <source>The number of axes of &apos;%1&apos; changes with the sizes of the inputs. Fix those with set-shape, or give its axes to a Squeeze before it.</source>
        <translation>Le nombre d’axes de &apos;%1&apos; varie avec la taille des entrées. Fixez-les avec set-shape, ou donnez ses axes à un Squeeze en amont.</translation>
    </message>
    <message>
        <source>Its inputs and attributes do not fit together. Check the model, and fix its problems first.</source>
        <translation>Ses entrées et ses attributs ne concordent pas. Vérifiez le modèle, et corrigez d’abord ses problèmes.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n scikit-learn operator(s) by standard ones first.</source>
        <translation>
            <numerusform>%n opérateur scikit-learn a d’abord été remplacé par des opérateurs standard.</numerusform>
            <numerusform>%n opérateurs scikit-learn ont d’abord été remplacés par des opérateurs standard.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gradients need the model in another form, and converting it changes its results. %1</source>
        <translation>Les gradients demandent le modèle sous une autre forme, et le convertir change ses résultats. %1</translation>
    </message>
    <message>
        <source>Compared the converted model with the original. %1</source>
        <translation>Le modèle converti a été comparé à l’original. %1</translation>
    </message>
    <message>
        <source>Its output_shape is smaller than its input, so ONNX cannot infer a shape. Use the attribute pads instead.</source>
        <translation>Son output_shape est plus petit que son entrée, et ONNX n’en déduit aucune forme. Utilisez plutôt l’attribut pads.</translation>
    </message>
    <message>
        <source>%1 is not compacted, because it also holds the weights of %2. Save this model under a new name, which gives it a data file of its own.</source>
        <translation>%1 n’est pas compacté, car il contient aussi les poids de %2. Enregistrez ce modèle sous un nouveau nom pour lui donner son propre fichier de données.</translation>
    </message>
    <message>
        <source>Removed %1 from %2: weights that this model no longer uses. Older copies of the model that shared the file have lost their weights.</source>
        <translation>%1 retirés de %2 : des poids que ce modèle n’utilise plus. Les anciennes copies qui partageaient le fichier ont perdu leurs poids.</translation>
    </message>
    <message>
        <source>Another program changed %1 during the save. Save again.</source>
        <translation>Un autre programme a modifié %1 pendant l’enregistrement. Enregistrez à nouveau.</translation>
    </message>
    <message>
        <source>Cannot write %1: Graft could not open it again. %2</source>
        <translation>Impossible d’écrire %1 : Graft ne pourrait pas le rouvrir. %2</translation>
    </message>
    <message>
        <source>The model was saved, but its data file still has a temporary name. Compact it again. %1</source>
        <translation>Le modèle est enregistré, mais son fichier de données a un nom provisoire. Compactez-le à nouveau. %1</translation>
    </message>
    <message>
        <source>a number of 0 or more</source>
        <translation>un nombre positif ou nul</translation>
    </message>
    <message>
        <source>The step was applied although it changes the model&apos;s results. %1</source>
        <translation>L’étape a été appliquée bien qu’elle change les résultats du modèle. %1</translation>
    </message>
    <message>
        <source>The step changes the model&apos;s results. %1 To accept that, give the step a &quot;tolerance&quot;, or &quot;verify&quot;: false.</source>
        <translation>L’étape change les résultats du modèle. %1 Pour l’accepter, donnez à l’étape une &quot;tolerance&quot;, ou &quot;verify&quot;: false.</translation>
    </message>
    <message>
        <source>It does not say how many heads it has.</source>
        <translation>Il n’indique pas son nombre de têtes.</translation>
    </message>
    <message>
        <source>Graft knows the opsets up to %1, so it cannot tell what an operator means at opset %2.</source>
        <translation>Graft connaît les opsets jusqu’à %1, et ne peut donc pas savoir ce que signifie un opérateur à l’opset %2.</translation>
    </message>
    <message>
        <source>The relative error to accept; 0.02 for float16, and 0.0001 from float64 to float32.</source>
        <translation>L’erreur relative acceptée ; 0.02 pour float16, et 0.0001 de float64 à float32.</translation>
    </message>
    <message>
        <source>ONNX&apos;s definition would round its attributes to whole numbers.</source>
        <translation>La définition d’ONNX arrondirait ses attributs à des entiers.</translation>
    </message>
    <message>
        <source>The numbers in %1 lie beyond the range of float16, so the nodes that read them keep their type.</source>
        <translation>Les nombres de %1 dépassent la plage de float16, donc les nœuds qui les lisent gardent leur type.</translation>
    </message>
    <message numerus="yes">
        <source>Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</source>
        <translation>
            <numerusform>%n nœud qui calcule sur des tailles ou d’autres entiers garde son type, car float16 ne les représente exactement que jusqu’à 2048.</numerusform>
            <numerusform>%n nœuds qui calculent sur des tailles ou d’autres entiers gardent leur type, car float16 ne les représente exactement que jusqu’à 2048.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before opset 20 it takes only images.</source>
        <translation>Avant l’opset 20, il n’accepte que des images.</translation>
    </message>
    <message>
        <source>At opset %1 it cannot shrink an axis in the same way.</source>
        <translation>À l’opset %1, il ne peut pas réduire un axe de la même façon.</translation>
    </message>
    <message>
        <source>The relative error to accept.</source>
        <translation>L’erreur relative acceptée.</translation>
    </message>
    <message>
        <source>Its target shape was written for the old size, and it is unclear which of its axes should change.</source>
        <translation>Sa forme cible a été écrite pour l’ancienne taille, et n’indique pas quel axe doit changer.</translation>
    </message>
    <message>
        <source>It needs a multiple of %1 on an axis that changes.</source>
        <translation>Il lui faut un multiple de %1 sur un axe qui change.</translation>
    </message>
    <message>
        <source>It works along an axis that a Reshape created, and it is unclear whether that axis or its neighbor should change.</source>
        <translation>Il opère sur un axe créé par un Reshape, et les anciennes tailles n’indiquent pas si c’est cet axe ou son voisin qui doit changer.</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is %2, which seems to count the elements of the old size.</source>
        <translation>La constante &apos;%1&apos; vaut %2, ce qui semble compter les éléments de l’ancienne taille.</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; may be a table of positions that was cut to the old size.</source>
        <translation>Sa constante &apos;%1&apos; est peut-être une table de positions coupée à l’ancienne taille.</translation>
    </message>
    <message>
        <source>The opsets of &apos;%1&apos; are %2 and %3, and these operators may have changed in between: %4.</source>
        <translation>Les opsets de &apos;%1&apos; sont %2 et %3, et ces opérateurs ont pu changer entre les deux : %4.</translation>
    </message>
    <message>
        <source>Converted this model from opset %1 to %2.</source>
        <translation>Ce modèle a été converti de l’opset %1 à %2.</translation>
    </message>
    <message>
        <source>Converted the new nodes from opset %1 to %2.</source>
        <translation>Les nouveaux nœuds ont été convertis de l’opset %1 à %2.</translation>
    </message>
    <message>
        <source>The opsets are %1 and %2, and neither model can be converted to the other&apos;s. %3</source>
        <translation>Les opsets sont %1 et %2, et aucun des modèles ne peut être converti vers celui de l’autre. %3</translation>
    </message>
    <message>
        <source>It reads position %1 of an axis of size %2, and it is unclear which position it should read at another size.</source>
        <translation>Il prend la position %1 d’un axe de %2, ce qui n’indique pas laquelle prendre à une autre taille.</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; was made for the old size.</source>
        <translation>Sa constante &apos;%1&apos; a été faite pour l’ancienne taille.</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; was made for the old size.</source>
        <translation>Son attribut &apos;%1&apos; a été fait pour l’ancienne taille.</translation>
    </message>
    <message>
        <source>It spans %1 elements, the whole of a changed axis, and it is unclear how many it should span at another size.</source>
        <translation>Il couvre %1 éléments, soit tout un axe modifié, ce qui n’indique pas combien en couvrir à une autre taille.</translation>
    </message>
    <message>
        <source>The model accepts smaller sizes. At a larger size, %1 fails.</source>
        <translation>Le modèle accepte des tailles plus petites. À une plus grande, %1 fait obstacle.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement : %1</translation>
    </message>
    <message>
        <source>Positions near the end of a changed axis now count from its end, in %1.</source>
        <translation>Les positions proches de la fin d’un axe modifié se comptent désormais depuis sa fin, dans %1.</translation>
    </message>
    <message>
        <source>The blocks keep their size, and their number changes, in %1.</source>
        <translation>Les blocs gardent leur taille, et leur nombre change, dans %1.</translation>
    </message>
    <message>
        <source>Inlined the call of a function that held the old sizes, at %1.</source>
        <translation>L’appel d’une fonction contenant les anciennes tailles a été développé, à %1.</translation>
    </message>
    <message>
        <source>The shape of its result at another size is not known.</source>
        <translation>La forme de son résultat à une autre taille est inconnue.</translation>
    </message>
    <message>
        <source>In a batch of %1, &apos;%2&apos; differs from the results of the samples run one by one.</source>
        <translation>Dans un lot de %1, &apos;%2&apos; n’est pas ce que chaque échantillon donne seul.</translation>
    </message>
    <message>
        <source>Its target shape is computed in part, and does not fit the new size.</source>
        <translation>Sa forme cible est en partie calculée, et ne convient pas à la nouvelle taille.</translation>
    </message>
    <message>
        <source>It repeats its input %1 times, which may be the old size of a changed axis.</source>
        <translation>Il répète son entrée %1 fois, ce qui est peut-être l’ancienne taille d’un axe modifié.</translation>
    </message>
    <message>
        <source>It resizes %1 to %2, and it is unclear what it should produce at another size.</source>
        <translation>Il redimensionne %1 en %2, ce qui n’indique pas ce qu’il doit donner à une autre taille.</translation>
    </message>
    <message>
        <source>Whether the values of a quantized weight go through its scale and zero point. By default they do, unless they come as an array of integers.</source>
        <translation>Si les valeurs d’un poids quantifié passent par son échelle et son zéro. Oui par défaut, sauf si elles viennent d’un tableau d’entiers.</translation>
    </message>
    <message>
        <source>Set by training: the column names, class names and validation split to store in the model.</source>
        <translation>Défini par un entraînement : ce que le modèle doit retenir de ses données.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Whether to check the step by running the model.</source>
        <translation>S’il faut vérifier l’étape en exécutant le modèle.</translation>
    </message>
    <message>
        <source>The relative error to accept, such as 0.01. Without one, only rounding may differ.</source>
        <translation>L’erreur relative acceptée, par exemple 0.01. Sans elle, seul l’arrondi peut différer.</translation>
    </message>
    <message>
        <source>That would change which weights are trained.</source>
        <translation>Cela changerait les poids qui sont entraînés.</translation>
    </message>
    <message>
        <source>The fused weights would be too small for float16.</source>
        <translation>Les poids fusionnés seraient trop petits pour float16.</translation>
    </message>
    <message>
        <source>Stores equal initializers once. Weights can then no longer be trained apart, so simplify merges only constants.</source>
        <translation>Stocke une seule fois les initialiseurs égaux. Les poids ne peuvent alors plus être entraînés séparément, donc simplify ne fusionne que les constantes.</translation>
    </message>
    <message>
        <source>Going back to opset %1 changes the results. Convert the model to opset %2 first. %3</source>
        <translation>Revenir à l’opset %1 change les résultats. Convertissez d’abord le modèle vers l’opset %2. %3</translation>
    </message>
    <message>
        <source>How the samples&apos; losses are combined. The default depends on the loss function, or on the loss that it is added to.</source>
        <translation>Comment combiner les pertes des échantillons. La valeur par défaut dépend de la fonction de perte, ou de la perte à laquelle elle s’ajoute.</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; stays, since the model has no other output. Make its prediction an output first.</source>
        <translation>La perte &apos;%1&apos; reste, car le modèle n’a pas d’autre sortie. Faites d’abord de sa prédiction une sortie.</translation>
    </message>
    <message>
        <source>A hand-built loss output to remove along with Graft&apos;s own losses.</source>
        <translation>Une sortie à retirer en plus des pertes de Graft : une perte construite à la main.</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>Remplacer le modèle</translation>
    </message>
    <message>
        <source>Replaces the model by another one. Training does this if the weights were edited while it ran.</source>
        <translation>Met un autre modèle à sa place. Un entraînement le fait si ses poids ont été modifiés pendant qu’il tournait.</translation>
    </message>
    <message>
        <source>It does not accept tensors of type %1.</source>
        <translation>Il n’accepte pas de tenseurs de type %1.</translation>
    </message>
    <message>
        <source>ONNX could not read the text again.</source>
        <translation>ONNX n’a pas pu relire le texte.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the files being read. Choose another name.</source>
        <translation>Impossible d’écrire %1 : c’est un des fichiers lus. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds the weights of %2. Choose another name.</source>
        <translation>Impossible d’écrire %1 : il contient les poids de %2. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Cannot write %1: another result goes to the same file. Choose another name.</source>
        <translation>Impossible d’écrire %1 : un autre résultat va dans le même fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the model&apos;s record of its data, the metadata entry &apos;%1&apos;.</source>
        <translation>Une version plus récente de Graft a écrit la description des données du modèle, l’entrée de métadonnées &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The model&apos;s record of its data, the metadata entry &apos;%1&apos;, is damaged.</source>
        <translation>La description des données du modèle, l’entrée de métadonnées &apos;%1&apos;, est endommagée.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (modifié)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds log-probabilities, so the loss uses its exponential.</source>
        <translation>&apos;%1&apos; contient des logarithmes de probabilités, la perte porte donc sur son exponentielle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds probabilities, so the loss uses the logits behind it, &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; contient des probabilités, la perte porte donc sur les logits en amont, &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Setting or statistic</source>
        <translation>Réglage ou statistique</translation>
    </message>
    <message>
        <source>Constant of a formula</source>
        <translation>Constante d’une formule</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Computed table</source>
        <translation>Table calculée</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normalisation</translation>
    </message>
    <message>
        <source>Not a parameter in PyTorch</source>
        <translation>Pas un paramètre dans PyTorch</translation>
    </message>
    <message>
        <source>It was stopped after %1. A Loop in it may be endless.</source>
        <translation>Elle a été arrêtée après %1. Un Loop est peut-être sans fin.</translation>
    </message>
    <message>
        <source>It was stopped after %1.</source>
        <translation>Elle a été arrêtée après %1.</translation>
    </message>
    <message>
        <source>Not checked, since a run of the original model did not finish. %1</source>
        <translation>Non vérifié, car une exécution du modèle d’origine n’a pas abouti. %1</translation>
    </message>
    <message>
        <source>The model runs too slowly for large and offset inputs to be tried.</source>
        <translation>Le modèle est trop lent pour essayer des entrées grandes ou décalées.</translation>
    </message>
    <message>
        <source>Not checked, since a run of the result did not finish. %1</source>
        <translation>Non vérifié, car une exécution du résultat n’a pas abouti. %1</translation>
    </message>
    <message>
        <source>Not checked, since the step changes how the random numbers behind &apos;%1&apos; are drawn. Nothing else differs.</source>
        <translation>Non vérifié, car l’étape change le tirage des nombres aléatoires derrière &apos;%1&apos;. Rien d’autre ne diffère.</translation>
    </message>
    <message>
        <source>Not checked, since a changed branch of the If behind &apos;%1&apos; ran on none of the inputs. Nothing else differs.</source>
        <translation>Non vérifié, car une branche modifiée du If derrière &apos;%1&apos; n’a été exécutée sur aucune entrée. Rien d’autre ne diffère.</translation>
    </message>
    <message>
        <source>Not checked, since &apos;%1&apos; is empty, NaN or only rounding noise on all the inputs that were tried. Try again with your own data.</source>
        <translation>Non vérifié, car &apos;%1&apos; est vide, NaN ou du simple bruit sur toutes les entrées essayées. Vos propres données en diront peut-être plus.</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise. The changed values have a relative error of at most %2, which the model magnifies to %3 in its outputs.</source>
        <translation>Identique sur %1, au bruit d’arrondi du modèle près. Les valeurs modifiées ont une erreur relative d’au plus %2, que le modèle amplifie à %3 dans ses sorties.</translation>
    </message>
    <message>
        <source>The same on %1, judged by the inner values, since the output &apos;%2&apos; shows nothing.</source>
        <translation>Identique sur %1, d’après les valeurs internes, car la sortie &apos;%2&apos; ne montre rien.</translation>
    </message>
    <message>
        <source>The tolerance is %1.</source>
        <translation>La tolérance est de %1.</translation>
    </message>
    <message>
        <source>An approximation: the outputs have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>Une approximation : les sorties ont une erreur relative d’au plus %1 sur %2. La tolérance est de %3.</translation>
    </message>
    <message>
        <source>An approximation: the outputs show too little, and the inner values have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>Une approximation : les sorties en montrent trop peu, et les valeurs internes ont une erreur relative d’au plus %1 sur %2. La tolérance est de %3.</translation>
    </message>
    <message>
        <source>Not checked, since the check itself failed. %1</source>
        <translation>Non vérifié, car la vérification elle-même a échoué. %1</translation>
    </message>
    <message>
        <source>%1 of several sizes</source>
        <translation>%1 de plusieurs tailles</translation>
    </message>
    <message>
        <source>This shows with %1.</source>
        <translation>Cela apparaît avec %1.</translation>
    </message>
    <message>
        <source>This shows when the integer inputs are greater than 1.</source>
        <translation>Cela apparaît quand les entrées entières dépassent 1.</translation>
    </message>
    <message>
        <source>This shows when a mask hides some positions.</source>
        <translation>Cela apparaît quand un masque cache certaines positions.</translation>
    </message>
    <message>
        <source>This shows when the boolean inputs are inverted.</source>
        <translation>Cela apparaît quand les booléens des entrées sont inversés.</translation>
    </message>
    <message>
        <source>This shows on large inputs.</source>
        <translation>Cela apparaît sur de grandes entrées.</translation>
    </message>
    <message>
        <source>This shows on inputs that lie close together and far from 0.</source>
        <translation>Cela apparaît sur des entrées proches entre elles et loin de 0.</translation>
    </message>
    <message>
        <source>This shows on inputs close to 0.</source>
        <translation>Cela apparaît sur des entrées proches de 0.</translation>
    </message>
    <message>
        <source>This shows on inputs that are whole numbers, such as 0.</source>
        <translation>Cela apparaît sur des entrées entières, comme 0.</translation>
    </message>
    <message>
        <source>This shows when a mask hides a whole row.</source>
        <translation>Cela apparaît quand un masque cache toute une ligne.</translation>
    </message>
    <message>
        <source>This shows on negative or very large integers.</source>
        <translation>Cela apparaît sur des entiers négatifs ou très grands.</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; is different.</source>
        <translation>La valeur interne &apos;%1&apos; est différente.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; has a relative error of %2.</source>
        <translation>La sortie &apos;%1&apos; a une erreur relative de %2.</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; has a relative error of %2.</source>
        <translation>La valeur interne &apos;%1&apos; a une erreur relative de %2.</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>Appuyez sur Démarrer.</translation>
    </message>
    <message>
        <source>Tensors to train: %1 of %2. Parameters: %3.</source>
        <translation>Tenseurs à entraîner : %1 sur %2. Paramètres : %3.</translation>
    </message>
    <message>
        <source>Also prints the log to standard error.</source>
        <translation>Écrit aussi le journal sur la sortie d’erreur.</translation>
    </message>
    <message>
        <source>The table&apos;s text encoding, such as windows-1252 or Shift_JIS; UTF-8 by default.</source>
        <translation>L’encodage de la table, par exemple windows-1252 ou Shift_JIS ; UTF-8 par défaut.</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. %2</source>
        <translation>Le modèle n’a pas de valeur &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. %2</source>
        <translation>&apos;%1&apos; n’est ni un fichier ni une commande. %2</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>Les commandes sont : %1.</translation>
    </message>
    <message>
        <source>Older copies of the model that share the data file, such as backups and versions in git, lose their weights: they fail to load, or load wrong numbers. To keep a copy, first open it and use Save As.</source>
        <translation>Les anciennes copies du modèle qui partagent le fichier de données, comme les sauvegardes et les versions dans git, perdent leurs poids : elles ne se chargent plus, ou chargent de mauvais nombres. Pour garder une copie, ouvrez-la d’abord et utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Vouliez-vous dire &apos;%1&apos; ?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Il n’y en a aucun au choix.</translation>
    </message>
    <message>
        <source>Valid names: %1.</source>
        <translation>Noms valides : %1.</translation>
    </message>
    <message>
        <source>No node has the output &apos;%1&apos;. %2</source>
        <translation>Aucun nœud n’a la sortie &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Cannot read %1. %2 Or choose its encoding. On the command line, --encoding takes a name such as windows-1252, Shift_JIS, GBK, Big5, windows-949 or UTF-16LE.</source>
        <translation>Impossible de lire %1. %2 Ou choisissez son encodage. En ligne de commande, --encoding prend un nom comme windows-1252, Shift_JIS, GBK, Big5, windows-949 ou UTF-16LE.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 text; in Excel, choose the file type &quot;CSV UTF-8&quot;.</source>
        <translation>Enregistrez le fichier en UTF-8 ; dans Excel, choisissez le type « CSV UTF-8 ».</translation>
    </message>
    <message>
        <source>The encoding &apos;%1&apos; is unknown. Common ones are UTF-8, windows-1252, Shift_JIS, GBK, Big5 and windows-949.</source>
        <translation>L’encodage &apos;%1&apos; est inconnu. Les plus courants sont UTF-8, windows-1252, Shift_JIS, GBK, Big5 et windows-949.</translation>
    </message>
    <message>
        <source>The model has no value named &apos;%1&apos;. %2</source>
        <translation>Le modèle n’a pas de valeur nommée &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>%1 (changes the results)</source>
        <translation>%1 (change les résultats)</translation>
    </message>
    <message>
        <source>ONNX has no operator &apos;%1&apos;. %2</source>
        <translation>ONNX n’a pas d’opérateur &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists its operators.</source>
        <translation>La documentation d’ONNX liste ses opérateurs.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. %2</source>
        <translation>L’opset du modèle n’a pas d’opérateur &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists the operators of each opset.</source>
        <translation>La documentation d’ONNX liste les opérateurs de chaque opset.</translation>
    </message>
    <message>
        <source>No node is named &apos;%1&apos;. %2</source>
        <translation>Aucun nœud ne s’appelle &apos;%1&apos;. %2</translation>
    </message>
    <message numerus="yes">
        <source>Train %n tensor(s)</source>
        <translation>
            <numerusform>Entraîner %n tenseur</numerusform>
            <numerusform>Entraîner %n tenseurs</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;. %2</source>
        <translation>Il n’y a pas de valeur &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. %2</source>
        <translation>Option inconnue &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; cannot be %2. %3</source>
        <translation>L’option &apos;%1&apos; ne peut pas valoir %2. %3</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Valeurs possibles : %1.</translation>
    </message>
    <message>
        <source>The recipe %1 has the unknown key &apos;%2&apos;. %3</source>
        <translation>La recette %1 a la clé inconnue &apos;%2&apos;. %3</translation>
    </message>
    <message>
        <source>Unknown pass &apos;%1&apos;. %2</source>
        <translation>Passe inconnue &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Run &apos;onnx-graft passes&apos; to list the passes.</source>
        <translation>Lancez &apos;onnx-graft passes&apos; pour lister les passes.</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>Le journal n’a pas pu être lu : %1</translation>
    </message>
    <message>
        <source>The log is long, so only its end is shown.</source>
        <translation>Le journal est long, seule sa fin est donc affichée.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type. %2</source>
        <translation>&apos;%1&apos; n’est pas un type. %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>Reports what only ONNX Runtime accepts as an error.</source>
        <translation>Signale comme erreur ce que seul ONNX Runtime accepte.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>Cache KV</translation>
    </message>
    <message>
        <source>Peak activations</source>
        <translation>Pic des activations</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Une exécution</translation>
    </message>
    <message>
        <source>Your own ONNX Runtime: its library, or a Python environment that holds it. Its code will run.</source>
        <translation>Votre propre ONNX Runtime : sa bibliothèque, ou un environnement Python qui la contient. Son code sera exécuté.</translation>
    </message>
    <message>
        <source>An option of that provider. May be repeated.</source>
        <translation>Une option de ce fournisseur. Peut être répétée.</translation>
    </message>
    <message>
        <source>Draws constants and quantization nodes as cards.</source>
        <translation>Dessine les constantes et les nœuds de quantification comme des cartes.</translation>
    </message>
    <message>
        <source>Fix the &amp;dimensions…</source>
        <translation>Fixer les &amp;dimensions…</translation>
    </message>
    <message>
        <source>&amp;Keep this branch</source>
        <translation>Garder &amp;cette branche</translation>
    </message>
    <message>
        <source>Keep one &amp;branch…</source>
        <translation>Garder une &amp;branche…</translation>
    </message>
    <message>
        <source>Show ever&amp;y node</source>
        <translation>Afficher tous les n&amp;œuds</translation>
    </message>
    <message>
        <source>The one that comes with Graft</source>
        <translation>Celui fourni avec Graft</translation>
    </message>
    <message>
        <source>Choose the Python environment that you deploy with, or a libonnxruntime.so. It applies to the models that you open from now on.</source>
        <translation>Choisissez l’environnement Python de votre déploiement, ou un libonnxruntime.so. Cela vaut pour les modèles ouverts à partir de maintenant.</translation>
    </message>
    <message>
        <source>Choose a Python environment</source>
        <translation>Choisir un environnement Python</translation>
    </message>
    <message>
        <source>ONNX Runtime:</source>
        <translation>ONNX Runtime :</translation>
    </message>
    <message>
        <source>masks and shapes</source>
        <translation>masques et formes</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 paramètres</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>blocs %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>bloc %1</translation>
    </message>
    <message>
        <source>Removed the inputs that are no longer read: %1.</source>
        <translation>Les entrées qui ne sont plus lues ont été retirées : %1.</translation>
    </message>
    <message>
        <source>Inputs too</source>
        <translation>Entrées aussi</translation>
    </message>
    <message>
        <source>Also removes the inputs that nothing reads. Callers must then stop feeding them.</source>
        <translation>Retire aussi les entrées que rien ne lit. Les appelants ne doivent alors plus les fournir.</translation>
    </message>
    <message>
        <source>Its quantized weight is not stored in the model.</source>
        <translation>Son poids quantifié n’est pas stocké dans le modèle.</translation>
    </message>
    <message>
        <source>With an accuracy_level, ONNX Runtime rounds the input of MatMulNBits. The new nodes do not, so their results differ. The check uses the original without that rounding.</source>
        <translation>Avec un accuracy_level, ONNX Runtime arrondit l’entrée de MatMulNBits. Les nouveaux nœuds ne le font pas, leurs résultats diffèrent donc. La vérification utilise l’original sans cet arrondi.</translation>
    </message>
    <message>
        <source>Its standard form needs opset %1 or later.</source>
        <translation>Sa forme standard demande l’opset %1 ou plus récent.</translation>
    </message>
    <message>
        <source>The scales of the integer operator before it are not known.</source>
        <translation>Les échelles de l’opérateur entier en amont sont inconnues.</translation>
    </message>
    <message>
        <source>Its scales or zero points do not fit its weight.</source>
        <translation>Ses échelles ou ses zéros ne correspondent pas à son poids.</translation>
    </message>
    <message>
        <source>Its input is rearranged after it is quantized by channel.</source>
        <translation>Son entrée est réarrangée après avoir été quantifiée par canal.</translation>
    </message>
    <message>
        <source>Its input is neither stored nor quantized with the same scale and zero point.</source>
        <translation>Son entrée n’est ni stockée, ni quantifiée avec la même échelle et le même zéro.</translation>
    </message>
    <message>
        <source>It does not have a single stored scale and zero point.</source>
        <translation>Il n’a pas une échelle et un zéro uniques et stockés.</translation>
    </message>
    <message>
        <source>Its result is still needed as integers.</source>
        <translation>Son résultat est encore nécessaire sous forme d’entiers.</translation>
    </message>
    <message>
        <source>Nothing in the model is quantized.</source>
        <translation>Rien n’est quantifié dans le modèle.</translation>
    </message>
    <message>
        <source>Activations are no longer rounded, so the results may differ slightly.</source>
        <translation>Les activations ne sont plus arrondies, les résultats peuvent donc différer légèrement.</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>Déquantifier</translation>
    </message>
    <message>
        <source>Turns quantized weights and operators into float ones. Activations are no longer rounded.</source>
        <translation>Convertit les poids et opérateurs quantifiés en flottants. Les activations ne sont plus arrondies.</translation>
    </message>
    <message>
        <source>Graft has no standard form of this operator.</source>
        <translation>Graft n’a pas de forme standard pour cet opérateur.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wrong shape declaration(s).</source>
        <translation>
            <numerusform>%n déclaration de forme erronée retirée.</numerusform>
            <numerusform>%n déclarations de forme erronées retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s quantized operators round differently than their standard forms, so the results differ slightly.</source>
        <translation>Les opérateurs quantifiés d’ONNX Runtime arrondissent autrement que leurs formes standard, les résultats diffèrent donc légèrement.</translation>
    </message>
    <message>
        <source>Replace ONNX Runtime&apos;s operators</source>
        <translation>Remplacer les opérateurs d’ONNX Runtime</translation>
    </message>
    <message>
        <source>Replaces the operators that only ONNX Runtime has with standard ones. Quantized weights stay quantized.</source>
        <translation>Remplace les opérateurs propres à ONNX Runtime par des opérateurs standard. Les poids quantifiés le restent.</translation>
    </message>
    <message>
        <source>The last dimension of its input %1 is not known.</source>
        <translation>La dernière dimension de son entrée %1 est inconnue.</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this value of the attribute &apos;%1&apos;.</source>
        <translation>Graft ne peut pas le convertir avec cette valeur de l’attribut &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this input %1.</source>
        <translation>Graft ne peut pas le convertir avec cette entrée %1.</translation>
    </message>
    <message>
        <source>Graft cannot compute its output %1.</source>
        <translation>Graft ne peut pas calculer sa sortie %1.</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. %2</source>
        <translation>Aucune entrée n’a de dimension &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The size of &apos;%1&apos; must be a whole number of 0 or more, not %2.</source>
        <translation>La taille de &apos;%1&apos; doit être un entier positif ou nul, pas %2.</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>Fixer %1</translation>
    </message>
    <message>
        <source>Still dynamic: %1.</source>
        <translation>Encore dynamiques : %1.</translation>
    </message>
    <message>
        <source>The model does not run with these sizes. %1</source>
        <translation>Le modèle ne s’exécute pas avec ces tailles. %1</translation>
    </message>
    <message>
        <source>The model runs with these sizes.</source>
        <translation>Le modèle s’exécute avec ces tailles.</translation>
    </message>
    <message>
        <source>Fix dimensions</source>
        <translation>Fixer les dimensions</translation>
    </message>
    <message>
        <source>Gives named dimensions a fixed size in all inputs at once.</source>
        <translation>Donne une taille fixe aux dimensions nommées, dans toutes les entrées à la fois.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tailles</translation>
    </message>
    <message>
        <source>A size for each name.</source>
        <translation>Une taille pour chaque nom.</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no such branch.</source>
        <translation>Le nœud %1 &apos;%2&apos; n’a pas cette branche.</translation>
    </message>
    <message>
        <source>The branch has %1 outputs, and the If has %2.</source>
        <translation>La branche a %1 sorties, et le If en a %2.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>The branch to keep.</source>
        <translation>La branche à garder.</translation>
    </message>
    <message>
        <source>Keep one branch</source>
        <translation>Garder une branche</translation>
    </message>
    <message>
        <source>Replaces an If by one of its branches, and removes what only the other needed.</source>
        <translation>Remplace un If par une de ses branches, et retire ce dont seule l’autre avait besoin.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n ONNX Runtime operator(s) with standard ones first.</source>
        <translation>
            <numerusform>%n opérateur d’ONNX Runtime a d’abord été remplacé par des opérateurs standard.</numerusform>
            <numerusform>%n opérateurs d’ONNX Runtime ont d’abord été remplacés par des opérateurs standard.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 features cannot be divided among %2 heads.</source>
        <translation>%1 caractéristiques ne peuvent pas être réparties entre %2 têtes.</translation>
    </message>
    <message>
        <source>ONNX has no %1 at opset %2. Only ONNX Runtime defines it.</source>
        <translation>ONNX n’a pas de %1 à l’opset %2. Seul ONNX Runtime le définit.</translation>
    </message>
    <message>
        <source>%1 of the domain &apos;%2&apos; is not a standard ONNX operator.</source>
        <translation>%1 du domaine &apos;%2&apos; n’est pas un opérateur ONNX standard.</translation>
    </message>
    <message>
        <source>Multi-head self-attention that also projects its input to queries, keys and values, with one combined weight matrix.</source>
        <translation>Auto-attention multi-têtes qui projette aussi son entrée en requêtes, clés et valeurs, avec une seule matrice de poids.</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, with the input and the weights as 8-bit integers.</source>
        <translation>Comme l’opérateur Attention d’ONNX Runtime, avec l’entrée et les poids en entiers 8 bits.</translation>
    </message>
    <message>
        <source>Multi-head attention on queries, keys and values that are already projected. It can extend a KV cache.</source>
        <translation>Attention multi-têtes sur des requêtes, clés et valeurs déjà projetées. Peut prolonger un cache KV.</translation>
    </message>
    <message>
        <source>Causal attention in which several query heads share each key and value head. It extends a KV cache, and can apply rotary position embeddings first.</source>
        <translation>Attention causale où plusieurs têtes de requête partagent chaque tête de clé et de valeur. Prolonge un cache KV, et peut d’abord appliquer des plongements rotatifs.</translation>
    </message>
    <message>
        <source>Grouped-query attention on sequences without padding, whose KV cache is kept in blocks that a table assigns.</source>
        <translation>Attention à requêtes groupées sur des séquences sans remplissage, dont le cache KV est rangé en blocs attribués par une table.</translation>
    </message>
    <message>
        <source>Grouped-query attention that computes only the blocks of scores that a sparse layout lists.</source>
        <translation>Attention à requêtes groupées qui ne calcule que les blocs listés par une disposition creuse.</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, on tokens from which the padding was removed.</source>
        <translation>Comme l’opérateur Attention d’ONNX Runtime, sur des jetons sans remplissage.</translation>
    </message>
    <message>
        <source>MultiHeadAttention on tokens from which the padding was removed.</source>
        <translation>MultiHeadAttention sur des jetons sans remplissage.</translation>
    </message>
    <message>
        <source>MultiHeadAttention for one new token in each sequence, with support for beam search.</source>
        <translation>MultiHeadAttention pour un nouveau jeton par séquence, avec prise en charge de la recherche en faisceau.</translation>
    </message>
    <message>
        <source>Self-attention within a sliding window. Tokens that are marked as global attend to all others.</source>
        <translation>Auto-attention dans une fenêtre glissante. Les jetons marqués globaux voient tous les autres.</translation>
    </message>
    <message>
        <source>Attention without a softmax, which updates a state of fixed size for each token instead of keeping a KV cache.</source>
        <translation>Attention sans softmax, qui met à jour un état de taille fixe à chaque jeton au lieu de garder un cache KV.</translation>
    </message>
    <message>
        <source>Self-attention on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Auto-attention sur des entiers 8 bits, dans une disposition mémoire pour CUDA.</translation>
    </message>
    <message>
        <source>Encodes positions by rotating pairs of features in each head. The cosines and sines come from two tables.</source>
        <translation>Code les positions en faisant tourner des paires de caractéristiques dans chaque tête. Les cosinus et sinus viennent de deux tables.</translation>
    </message>
    <message>
        <source>Applies rotary position embeddings to queries and keys, from angles and the rotated halves of both.</source>
        <translation>Applique des plongements rotatifs aux requêtes et aux clés, à partir d’angles et de leurs moitiés tournées.</translation>
    </message>
    <message>
        <source>Looks up an attention bias for each head by the distance between query and key, as T5 does.</source>
        <translation>Cherche un biais d’attention par tête selon la distance entre requête et clé, comme T5.</translation>
    </message>
    <message>
        <source>Scales a relative position bias by gates that are computed from the queries.</source>
        <translation>Multiplie un biais de position relative par des portes calculées à partir des requêtes.</translation>
    </message>
    <message>
        <source>Packs the real tokens of a padded batch into one list, and records where they came from.</source>
        <translation>Regroupe les vrais jetons d’un lot rempli en une liste, et note leur origine.</translation>
    </message>
    <message>
        <source>Puts packed tokens back into a padded batch.</source>
        <translation>Replace les jetons regroupés dans un lot rempli.</translation>
    </message>
    <message>
        <source>Normalizes the axes from the given one on to mean 0 and variance 1, then scales and shifts. It is standard ONNX only from opset 17.</source>
        <translation>Normalise les axes à partir de celui donné (moyenne 0, variance 1), puis met à l’échelle et décale. Standard dans ONNX seulement dès l’opset 17.</translation>
    </message>
    <message>
        <source>Divides by the root mean square over the axes from the given one on, then scales. Standard ONNX calls this RMSNormalization.</source>
        <translation>Divise par la moyenne quadratique sur les axes à partir de celui donné, puis met à l’échelle. ONNX standard l’appelle RMSNormalization.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies layer normalization over the last axis.</source>
        <translation>Ajoute un résidu et un biais facultatif à l’entrée, puis applique une normalisation de couche sur le dernier axe.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies RMS normalization over the last axis.</source>
        <translation>Ajoute un résidu et un biais facultatif à l’entrée, puis applique une normalisation RMS sur le dernier axe.</translation>
    </message>
    <message>
        <source>Adds the word, position and segment embeddings of each token, then applies layer normalization.</source>
        <translation>Additionne les plongements de mot, de position et de segment de chaque jeton, puis applique une normalisation de couche.</translation>
    </message>
    <message>
        <source>Normalizes each group of channels, then scales and shifts. It can apply SiLU to the result.</source>
        <translation>Normalise chaque groupe de canaux, puis met à l’échelle et décale. Peut appliquer SiLU au résultat.</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies GroupNorm.</source>
        <translation>Ajoute un résidu et un biais facultatif à l’entrée, puis applique GroupNorm.</translation>
    </message>
    <message>
        <source>The exact GELU activation, computed with the error function.</source>
        <translation>L’activation GELU exacte, calculée avec la fonction d’erreur.</translation>
    </message>
    <message>
        <source>Multiplies x by sigmoid(alpha · x). With alpha = 1 this is SiLU.</source>
        <translation>Multiplie x par sigmoid(alpha · x). Avec alpha = 1, c’est SiLU.</translation>
    </message>
    <message>
        <source>Adds a bias, then applies the exact GELU activation.</source>
        <translation>Ajoute un biais, puis applique l’activation GELU exacte.</translation>
    </message>
    <message>
        <source>Adds an optional bias, then applies the tanh approximation of GELU.</source>
        <translation>Ajoute un biais facultatif, puis applique l’approximation tanh de GELU.</translation>
    </message>
    <message>
        <source>Adds a bias, splits the last axis in two, and multiplies the first half by the GELU of the second.</source>
        <translation>Ajoute un biais, coupe le dernier axe en deux, et multiplie la première moitié par le GELU de la seconde.</translation>
    </message>
    <message>
        <source>Adds a bias and a residual to the input.</source>
        <translation>Ajoute un biais et un résidu à l’entrée.</translation>
    </message>
    <message>
        <source>Adds a bias, then applies a softmax over the axes from the given one on.</source>
        <translation>Ajoute un biais, puis applique un softmax sur les axes à partir de celui donné.</translation>
    </message>
    <message>
        <source>A matrix product with an optional bias, followed by the tanh approximation of GELU.</source>
        <translation>Un produit matriciel avec biais facultatif, suivi de l’approximation tanh de GELU.</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Un Gemm suivi d’une activation.</translation>
    </message>
    <message>
        <source>A matrix product that can transpose its factors and scale its result.</source>
        <translation>Un produit matriciel qui peut transposer ses facteurs et mettre son résultat à l’échelle.</translation>
    </message>
    <message>
        <source>An older form of FusedMatMul.</source>
        <translation>Une ancienne forme de FusedMatMul.</translation>
    </message>
    <message>
        <source>A convolution followed by an activation. Z is added before the activation.</source>
        <translation>Une convolution suivie d’une activation. Z est ajouté avant l’activation.</translation>
    </message>
    <message>
        <source>A convolution with the channels on the last axis, in both the input and the kernels.</source>
        <translation>Une convolution avec les canaux sur le dernier axe, dans l’entrée comme dans les noyaux.</translation>
    </message>
    <message>
        <source>FusedConv with the channels on the last axis of the input.</source>
        <translation>FusedConv avec les canaux sur le dernier axe de l’entrée.</translation>
    </message>
    <message>
        <source>Max pooling with the channels on the last axis.</source>
        <translation>Max pooling avec les canaux sur le dernier axe.</translation>
    </message>
    <message>
        <source>A depthwise convolution that looks only at earlier positions, and carries the last ones to the next run as a state.</source>
        <translation>Une convolution par canal qui ne voit que les positions antérieures, et garde les dernières comme état pour l’exécution suivante.</translation>
    </message>
    <message>
        <source>A mixture of experts: each token passes through the k feed-forward networks that the router ranks highest, and their results are mixed.</source>
        <translation>Un mélange d’experts : chaque jeton passe par les k réseaux les mieux classés par le routeur, et leurs résultats sont mélangés.</translation>
    </message>
    <message>
        <source>Splits each string into tokens by separators or by a regular expression.</source>
        <translation>Découpe chaque chaîne en jetons selon des séparateurs ou une expression régulière.</translation>
    </message>
    <message>
        <source>Samples the input at the positions that a grid gives. It is standard ONNX from opset 16.</source>
        <translation>Échantillonne l’entrée aux positions d’une grille. Standard dans ONNX dès l’opset 16.</translation>
    </message>
    <message>
        <source>Pads each axis at its start and end. Standard ONNX has an operator of the same name.</source>
        <translation>Remplit chaque axe à son début et à sa fin. ONNX standard a un opérateur du même nom.</translation>
    </message>
    <message>
        <source>Counts from start up to limit in steps of delta. It is standard ONNX from opset 11.</source>
        <translation>Compte de start à limit par pas de delta. Standard dans ONNX dès l’opset 11.</translation>
    </message>
    <message>
        <source>Keeps the upper or lower triangle of each matrix. It is standard ONNX from opset 14.</source>
        <translation>Garde le triangle supérieur ou inférieur de chaque matrice. Standard dans ONNX dès l’opset 14.</translation>
    </message>
    <message>
        <source>A convolution on channels that are stored in blocks, with an optional sum and activation.</source>
        <translation>Une convolution sur des canaux stockés en blocs, avec somme et activation facultatives.</translation>
    </message>
    <message>
        <source>Max pooling on channels that are stored in blocks.</source>
        <translation>Max pooling sur des canaux stockés en blocs.</translation>
    </message>
    <message>
        <source>Average pooling on channels that are stored in blocks.</source>
        <translation>Pooling moyen sur des canaux stockés en blocs.</translation>
    </message>
    <message>
        <source>The maximum of each channel, for channels that are stored in blocks.</source>
        <translation>Le maximum de chaque canal, pour des canaux stockés en blocs.</translation>
    </message>
    <message>
        <source>The mean of each channel, for channels that are stored in blocks.</source>
        <translation>La moyenne de chaque canal, pour des canaux stockés en blocs.</translation>
    </message>
    <message>
        <source>Enlarges an image by whole factors, for channels that are stored in blocks.</source>
        <translation>Agrandit une image par des facteurs entiers, pour des canaux stockés en blocs.</translation>
    </message>
    <message>
        <source>Stores the channels in blocks, whose size depends on the processor.</source>
        <translation>Stocke les canaux en blocs, dont la taille dépend du processeur.</translation>
    </message>
    <message>
        <source>Returns channels that are stored in blocks to the usual layout.</source>
        <translation>Ramène les canaux stockés en blocs à la disposition habituelle.</translation>
    </message>
    <message>
        <source>Multiplies by a K × N weight matrix that is packed with a few bits for each weight. Each block of weights has its own scale and zero point.</source>
        <translation>Multiplie par une matrice de poids K × N compactée sur quelques bits par poids. Chaque bloc a son échelle et son zéro.</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix that is packed as 4-bit FP4 or NF4 codes, with one scale for each block.</source>
        <translation>Multiplie par une matrice de poids compactée en codes FP4 ou NF4 de 4 bits, avec une échelle par bloc.</translation>
    </message>
    <message>
        <source>Looks up rows in a table that is quantized in blocks, and returns them as real numbers.</source>
        <translation>Cherche des lignes dans une table quantifiée par blocs, et les rend en nombres réels.</translation>
    </message>
    <message>
        <source>Quantizes A during the run, multiplies it by the 8-bit matrix B, and returns real numbers.</source>
        <translation>Quantifie A pendant l’exécution, le multiplie par la matrice 8 bits B, et rend des nombres réels.</translation>
    </message>
    <message>
        <source>Multiplies two 8-bit matrices, and scales the result to real numbers.</source>
        <translation>Multiplie deux matrices 8 bits, et ramène le résultat en nombres réels.</translation>
    </message>
    <message>
        <source>An LSTM with 8-bit weights, which quantizes its input and state during the run.</source>
        <translation>Un LSTM à poids 8 bits, qui quantifie son entrée et son état pendant l’exécution.</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantized.</source>
        <translation>Un mélange d’experts aux poids quantifiés.</translation>
    </message>
    <message>
        <source>EmbedLayerNormalization with 8-bit tables and weights.</source>
        <translation>EmbedLayerNormalization avec des tables et des poids 8 bits.</translation>
    </message>
    <message>
        <source>Divides by a scale, rounds, and adds a zero point. It offers 4-bit and 16-bit integers at any opset.</source>
        <translation>Divise par une échelle, arrondit, et ajoute un zéro. Offre des entiers 4 et 16 bits à tout opset.</translation>
    </message>
    <message>
        <source>Subtracts a zero point and multiplies by a scale. It takes 4-bit and 16-bit integers at any opset.</source>
        <translation>Soustrait un zéro et multiplie par une échelle. Accepte des entiers 4 et 16 bits à tout opset.</translation>
    </message>
    <message>
        <source>A Gemm on 8-bit integers. The result is quantized if y_scale is given, and real otherwise.</source>
        <translation>Un Gemm sur des entiers 8 bits. Le résultat est quantifié si y_scale est donné, et réel sinon.</translation>
    </message>
    <message>
        <source>A convolution on 8-bit integers, which can have the channels on the last axis.</source>
        <translation>Une convolution sur des entiers 8 bits, dont les canaux peuvent être sur le dernier axe.</translation>
    </message>
    <message>
        <source>Adds two quantized tensors, and quantizes the result.</source>
        <translation>Additionne deux tenseurs quantifiés, et quantifie le résultat.</translation>
    </message>
    <message>
        <source>Multiplies two quantized tensors element by element, and quantizes the result.</source>
        <translation>Multiplie deux tenseurs quantifiés élément par élément, et quantifie le résultat.</translation>
    </message>
    <message>
        <source>Average pooling with a quantized input and result.</source>
        <translation>Pooling moyen avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>The mean of each channel, with a quantized input and result.</source>
        <translation>La moyenne de chaque canal, avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>LeakyRelu with a quantized input and result.</source>
        <translation>LeakyRelu avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>Sigmoid with a quantized input and result.</source>
        <translation>Sigmoid avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>Softmax with a quantized input and result.</source>
        <translation>Softmax avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>The mean over some axes, with a quantized input and result.</source>
        <translation>La moyenne sur certains axes, avec entrée et résultat quantifiés.</translation>
    </message>
    <message>
        <source>Joins quantized tensors along an axis. Each is followed by its scale and its zero point.</source>
        <translation>Joint des tenseurs quantifiés le long d’un axe. Chacun est suivi de son échelle et de son zéro.</translation>
    </message>
    <message>
        <source>Chooses each element from one of two quantized tensors, and quantizes the result.</source>
        <translation>Choisit chaque élément dans l’un de deux tenseurs quantifiés, et quantifie le résultat.</translation>
    </message>
    <message>
        <source>A matrix product on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Un produit matriciel sur des entiers 8 bits, dans une disposition mémoire pour CUDA.</translation>
    </message>
    <message>
        <source>GELU on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>GELU sur des entiers 8 bits, dans une disposition mémoire pour CUDA.</translation>
    </message>
    <message>
        <source>Layer normalization on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>Normalisation de couche sur des entiers 8 bits, dans une disposition mémoire pour CUDA.</translation>
    </message>
    <message>
        <source>The input has %1 features, but the weights are made for %2.</source>
        <translation>L’entrée a %1 caractéristiques, mais les poids en attendent %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared as %2, but is inferred as %3.</source>
        <translation>&apos;%1&apos; est déclaré %2, mais est inféré %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared with a negative dimension. ONNX Runtime reads it as unknown, but other tools compute with it.</source>
        <translation>&apos;%1&apos; est déclaré avec une dimension négative. ONNX Runtime la lit comme inconnue, mais d’autres outils calculent avec.</translation>
    </message>
    <message>
        <source>The model is newer than Graft&apos;s ONNX library, so this could not be checked: %1</source>
        <translation>Le modèle est plus récent que la bibliothèque ONNX de Graft, ceci n’a donc pas pu être vérifié : %1</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as ONNX Runtime. %2</source>
        <translation>%1 ne peut pas être chargé comme ONNX Runtime. %2</translation>
    </message>
    <message>
        <source>%1 is a library, but not ONNX Runtime.</source>
        <translation>%1 est une bibliothèque, mais pas ONNX Runtime.</translation>
    </message>
    <message>
        <source>%1 is ONNX Runtime %2, and Graft needs 1.%3 or later.</source>
        <translation>%1 est ONNX Runtime %2, et Graft demande 1.%3 ou plus récent.</translation>
    </message>
    <message>
        <source>Using your ONNX Runtime %1.</source>
        <translation>Votre ONNX Runtime %1 est utilisé.</translation>
    </message>
    <message>
        <source>The CPU provider takes no options.</source>
        <translation>Le fournisseur CPU ne prend pas d’options.</translation>
    </message>
    <message numerus="yes">
        <source>Not standard ONNX: %n warning(s)</source>
        <translation>
            <numerusform>ONNX non standard : %n avertissement</numerusform>
            <numerusform>ONNX non standard : %n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs in ONNX Runtime, but is not standard: %n warning(s)</source>
        <translation>
            <numerusform>S’exécute dans ONNX Runtime, mais n’est pas standard : %n avertissement</numerusform>
            <numerusform>S’exécute dans ONNX Runtime, mais n’est pas standard : %n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>A provider&apos;s option is written as KEY=VALUE, not &apos;%1&apos;.</source>
        <translation>Une option de fournisseur s’écrit KEY=VALUE, pas &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 has no ONNX Runtime library. Choose a Python environment in which onnxruntime is installed, or the file libonnxruntime.so.</source>
        <translation>%1 n’a pas de bibliothèque ONNX Runtime. Choisissez un environnement Python où onnxruntime est installé, ou le fichier libonnxruntime.so.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>The multiply-adds leave out %1.</source>
        <translation>Les multiplications-additions ne comptent pas %1.</translation>
    </message>
    <message>
        <source>Unknown shapes keep %1 from being counted in full.</source>
        <translation>Des formes inconnues empêchent de compter entièrement %1.</translation>
    </message>
    <message>
        <source>%1, defined by ONNX Runtime</source>
        <translation>%1, défini par ONNX Runtime</translation>
    </message>
    <message>
        <source>At %1. Set other sizes in the Summary.</source>
        <translation>Pour %1. Choisissez d’autres tailles dans le résumé.</translation>
    </message>
    <message>
        <source>Provider options:</source>
        <translation>Options du fournisseur :</translation>
    </message>
    <message>
        <source>This branch leaves these outputs empty: %1.</source>
        <translation>Cette branche laisse ces sorties vides : %1.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 nécessite --%2.</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .wav.</source>
        <translation>Impossible d’écrire %1 : donnez-lui l’extension .wav.</translation>
    </message>
    <message>
        <source>No output of the model holds scores for classes or tokens.</source>
        <translation>Aucune sortie du modèle ne contient de scores de classes ou de jetons.</translation>
    </message>
    <message>
        <source>No output of the model scores the next token of a text.</source>
        <translation>Aucune sortie du modèle ne note le jeton suivant d’un texte.</translation>
    </message>
    <message>
        <source>No output of the model is a waveform, so %1 is not written.</source>
        <translation>Aucune sortie du modèle n’est une forme d’onde ; %1 n’est donc pas écrit.</translation>
    </message>
    <message>
        <source>No output of the model is a picture, so %1 is not written.</source>
        <translation>Aucune sortie du modèle n’est une image ; %1 n’est donc pas écrit.</translation>
    </message>
    <message>
        <source>Text %1 has reached the model&apos;s length.</source>
        <translation>Le texte %1 a atteint la longueur maximale du modèle.</translation>
    </message>
    <message>
        <source>Each sample gets a file of its own, and %1 exists already.</source>
        <translation>Chaque échantillon reçoit son propre fichier, et %1 existe déjà.</translation>
    </message>
    <message>
        <source>Name the data to evaluate on with --data.</source>
        <translation>Indiquez les données à évaluer avec --data.</translation>
    </message>
    <message>
        <source>True classes in rows, predicted ones in columns</source>
        <translation>Classes vraies en lignes, prédites en colonnes</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>Les pires échantillons</translation>
    </message>
    <message>
        <source>Measures a model&apos;s accuracy or error on labeled data. It needs no loss.</source>
        <translation>Mesure l’exactitude ou l’erreur d’un modèle sur des données étiquetées. Aucune perte n’est nécessaire.</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder.</source>
        <translation>Un tableau, un dossier avec un sous-dossier par classe, un .npz ou un dossier de données de test.</translation>
    </message>
    <message>
        <source>An array, table, image, sound or folder for one input. May be repeated.</source>
        <translation>Une matrice, un tableau, une image, un son ou un dossier pour une entrée. Peut être répété.</translation>
    </message>
    <message>
        <source>A text to tokenize, as one sample. May be repeated.</source>
        <translation>Un texte à tokeniser, comme un échantillon. Peut être répété.</translation>
    </message>
    <message>
        <source>The second text of a pair, once for each --text.</source>
        <translation>Le second texte d’une paire, une fois par --text.</translation>
    </message>
    <message>
        <source>The tokenizer.json; by default the one beside the model, or in the folder above.</source>
        <translation>Le tokenizer.json ; par défaut celui à côté du modèle, ou dans le dossier parent.</translation>
    </message>
    <message>
        <source>The names of the model&apos;s classes, one on each line.</source>
        <translation>Les noms des classes du modèle, un par ligne.</translation>
    </message>
    <message>
        <source>The model&apos;s sample rate, if no file beside it says so.</source>
        <translation>La fréquence d’échantillonnage du modèle, si aucun fichier voisin ne l’indique.</translation>
    </message>
    <message>
        <source>How images are prepared; by default as the model&apos;s files say.</source>
        <translation>La préparation des images ; par défaut celle qu’indiquent les fichiers du modèle.</translation>
    </message>
    <message>
        <source>Give either --text or --data, not both.</source>
        <translation>Indiquez --text ou --data, pas les deux.</translation>
    </message>
    <message>
        <source>An .npz for all outputs, a .png for a picture, or a .wav for a sound.</source>
        <translation>Un .npz pour toutes les sorties, un .png pour une image ou un .wav pour un son.</translation>
    </message>
    <message>
        <source>The number of classes or next tokens to list for each sample; 5 by default.</source>
        <translation>Le nombre de classes ou de jetons suivants par échantillon ; 5 par défaut.</translation>
    </message>
    <message>
        <source>Continues each text by up to so many tokens.</source>
        <translation>Prolonge chaque texte d’au plus ce nombre de jetons.</translation>
    </message>
    <message>
        <source>Draws new tokens at random, the more so the higher it is; 0 by default.</source>
        <translation>Tire les nouveaux jetons au hasard, d’autant plus qu’elle est élevée ; 0 par défaut.</translation>
    </message>
    <message>
        <source>The file was not used</source>
        <translation>Le fichier n’a pas été utilisé</translation>
    </message>
    <message>
        <source>Each card&apos;s &amp;output</source>
        <translation>&amp;Sortie de chaque carte</translation>
    </message>
    <message>
        <source>Eva&amp;luate…</source>
        <translation>Éva&amp;luer…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>Jeton suivant</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>Segmentation</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boîtes</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Black is %1, and white is %2.</source>
        <translation>Le noir vaut %1, et le blanc %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) with a score of at least 0.25.</source>
        <translation>
            <numerusform>%n boîte avec un score d’au moins 0,25.</numerusform>
            <numerusform>%n boîtes avec un score d’au moins 0,25.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s at %2 Hz.</source>
        <translation>%1 s à %2 Hz.</translation>
    </message>
    <message>
        <source>The model takes %1 texts at a time, so it cannot continue a single one.</source>
        <translation>Le modèle prend %1 textes à la fois, et ne peut donc pas en prolonger un seul.</translation>
    </message>
    <message>
        <source>The text cannot be continued, since the input &apos;%1&apos; does not follow from it.</source>
        <translation>Le texte ne peut pas être prolongé, car l’entrée &apos;%1&apos; n’en découle pas.</translation>
    </message>
    <message>
        <source>No input of the model takes a file such as %1.</source>
        <translation>Aucune entrée du modèle ne prend un fichier comme %1.</translation>
    </message>
    <message>
        <source>Only images and sounds can come from several files.</source>
        <translation>Seuls les images et les sons peuvent venir de plusieurs fichiers.</translation>
    </message>
    <message>
        <source>The classes of %1 lie one level deeper. Choose a folder such as %2.</source>
        <translation>Les classes de %1 sont un niveau plus bas. Choisissez un dossier comme %2.</translation>
    </message>
    <message>
        <source>The folder %1 has no images, sounds or texts, and no input_0.pb.</source>
        <translation>Le dossier %1 ne contient ni images, ni sons, ni textes, ni input_0.pb.</translation>
    </message>
    <message>
        <source>Left out of %1: %2.</source>
        <translation>Ignoré dans %1 : %2.</translation>
    </message>
    <message>
        <source>The class folder %1 has no samples.</source>
        <translation>Le dossier de classe %1 ne contient aucun échantillon.</translation>
    </message>
    <message>
        <source>The data&apos;s classes are not the model&apos;s own, such as &apos;%1&apos;, so they are numbered in alphabetical order.</source>
        <translation>Les classes des données ne sont pas celles du modèle, comme &apos;%1&apos; ; elles sont donc numérotées par ordre alphabétique.</translation>
    </message>
    <message>
        <source>%1 has %2 classes, and the model has %3. %4</source>
        <translation>%1 a %2 classes, et le modèle en a %3. %4</translation>
    </message>
    <message>
        <source>%1 names %2 classes, and &apos;%3&apos; has %4.</source>
        <translation>%1 nomme %2 classes, et &apos;%3&apos; en a %4.</translation>
    </message>
    <message>
        <source>the model&apos;s metadata</source>
        <translation>les métadonnées du modèle</translation>
    </message>
    <message>
        <source>The sample rate is from %1.</source>
        <translation>Source de la fréquence d’échantillonnage : %1.</translation>
    </message>
    <message>
        <source>Nothing names the model&apos;s sample rate, so the usual one for speech is assumed.</source>
        <translation>Rien n’indique la fréquence d’échantillonnage du modèle ; celle qui est usuelle pour la parole est supposée.</translation>
    </message>
    <message>
        <source>The model takes %1 samples at a time, so the last one is repeated to fill its batch.</source>
        <translation>Le modèle prend %1 échantillons à la fois ; le dernier est donc répété pour remplir le lot.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like the last one.</source>
        <translation>
            <numerusform>Il y a %n autre note comme la dernière.</numerusform>
            <numerusform>Il y a %n autres notes comme la dernière.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds sound, and no input of the model takes that.</source>
        <translation>%1 contient du son, et aucune entrée du modèle n’en prend.</translation>
    </message>
    <message>
        <source>%1 holds images, and no input of the model takes those.</source>
        <translation>%1 contient des images, et aucune entrée du modèle n’en prend.</translation>
    </message>
    <message>
        <source>The model has no free input for token ids, so it cannot take a text.</source>
        <translation>Le modèle n’a aucune entrée libre pour des identifiants de jetons, et ne peut donc pas prendre de texte.</translation>
    </message>
    <message>
        <source>There are %1 texts and %2 second texts.</source>
        <translation>Il y a %1 textes et %2 seconds textes.</translation>
    </message>
    <message>
        <source>typed text</source>
        <translation>le texte saisi</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>Le texte %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n fichier</numerusform>
            <numerusform>%n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>bilinéaire</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>bicubique</translation>
    </message>
    <message>
        <source>Images are scaled to fit %1 (%2), and padded with gray.</source>
        <translation>Les images sont ajustées à %1 (%2), puis complétées de gris.</translation>
    </message>
    <message>
        <source>Images are scaled until their short side is %1 (%2), and cropped to the middle %3.</source>
        <translation>Les images sont mises à l’échelle jusqu’à un petit côté de %1 (%2), puis recadrées au centre à %3.</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2), and cropped to the middle %3.</source>
        <translation>Les images sont redimensionnées à %1 (%2), puis recadrées au centre à %3.</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2).</source>
        <translation>Les images sont redimensionnées à %1 (%2).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 in %3, with pixels times %4.</source>
        <translation>&apos;%1&apos; reçoit du %2 en %3, avec les pixels multipliés par %4.</translation>
    </message>
    <message>
        <source>The mean %1 is subtracted.</source>
        <translation>La moyenne %1 est soustraite.</translation>
    </message>
    <message>
        <source>The result is divided by %1.</source>
        <translation>Le résultat est divisé par %1.</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Ligne %1 de %2</translation>
    </message>
    <message>
        <source>A sample is one text or a pair, and %1 columns are chosen.</source>
        <translation>Un échantillon est un texte ou une paire, mais %1 colonnes sont choisies.</translation>
    </message>
    <message>
        <source>Cannot use %1. Its files may be those in %2 or in %3. Give that folder to the input.</source>
        <translation>Impossible d’utiliser %1. Ses fichiers peuvent être ceux de %2 ou de %3. Donnez ce dossier à l’entrée.</translation>
    </message>
    <message>
        <source>%1: There is no file &apos;%2&apos;.</source>
        <translation>%1 : le fichier &apos;%2&apos; n’existe pas.</translation>
    </message>
    <message>
        <source>This follows %1.</source>
        <translation>Cela suit %1.</translation>
    </message>
    <message>
        <source>The resampling filter %1 of preprocessor_config.json is not supported. Choose a preset.</source>
        <translation>Le filtre de rééchantillonnage %1 de preprocessor_config.json n’est pas pris en charge. Choisissez un préréglage.</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. If the results look wrong, choose a preset.</source>
        <translation>Rien n’indique comment ce modèle attend ses images. Si les résultats semblent faux, choisissez un préréglage.</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. It has 1000 classes, so ImageNet&apos;s preset is used.</source>
        <translation>Rien n’indique comment ce modèle attend ses images. Il a 1000 classes ; le préréglage ImageNet est donc utilisé.</translation>
    </message>
    <message>
        <source>This is the preset &apos;%1&apos;.</source>
        <translation>C’est le préréglage &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>De −1 à 1</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>De 0 à 1</translation>
    </message>
    <message>
        <source>From 0 to 255</source>
        <translation>De 0 à 255</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Sound is mixed to one channel, and resampled to %1 Hz.</source>
        <translation>Le son est mixé en un canal, et rééchantillonné à %1 Hz.</translation>
    </message>
    <message>
        <source>It is scaled to a mean of 0 and a variance of 1.</source>
        <translation>Il est ramené à une moyenne de 0 et une variance de 1.</translation>
    </message>
    <message>
        <source>It is padded to %1 s, and becomes a log-mel spectrogram of %2 bands.</source>
        <translation>Il est complété à %1 s, et devient un spectrogramme log-mel de %2 bandes.</translation>
    </message>
    <message>
        <source>It takes %1, which is no waveform, and no preprocessor_config.json beside the model says how to compute that.</source>
        <translation>Elle prend %1, qui n’est pas une forme d’onde, et aucun preprocessor_config.json à côté du modèle n’indique comment le calculer.</translation>
    </message>
    <message>
        <source>The feature extractor &apos;%1&apos; of preprocessor_config.json is not supported.</source>
        <translation>L’extracteur de caractéristiques &apos;%1&apos; de preprocessor_config.json n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>It takes %1, which does not fit the spectrogram that preprocessor_config.json describes.</source>
        <translation>Elle prend %1, qui ne correspond pas au spectrogramme décrit par preprocessor_config.json.</translation>
    </message>
    <message>
        <source>%1 is cut from %2 s to %3 s.</source>
        <translation>%1 est coupé de %2 s à %3 s.</translation>
    </message>
    <message>
        <source>Texts are tokenized by %1.</source>
        <translation>Les textes sont tokenisés par %1.</translation>
    </message>
    <message>
        <source>It has %1 tokens and the model only %2, so it may belong to another model.</source>
        <translation>Il a %1 jetons et le modèle seulement %2 ; il appartient peut-être à un autre modèle.</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>Le texte n’a aucun jeton.</translation>
    </message>
    <message>
        <source>%1 gives the id %2 for &apos;%3&apos;, and the model&apos;s vocabulary has only %4 tokens.</source>
        <translation>%1 donne l’identifiant %2 pour &apos;%3&apos;, et le vocabulaire du modèle n’a que %4 jetons.</translation>
    </message>
    <message>
        <source>%1 is cut from %2 to %3 tokens.</source>
        <translation>%1 est coupé de %2 à %3 jetons.</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object, in curly braces.</source>
        <translation>%1 doit contenir un objet JSON, entre accolades.</translation>
    </message>
    <message>
        <source>Cannot read the sound %1: %2</source>
        <translation>Impossible de lire le son %1 : %2</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz.</source>
        <translation>Impossible de rééchantillonner de %1 Hz à %2 Hz.</translation>
    </message>
    <message>
        <source>Cannot write the sound: %1</source>
        <translation>Impossible d’écrire le son : %1</translation>
    </message>
    <message>
        <source>Its %1 &apos;%2&apos; is not supported.</source>
        <translation>Son %1 &apos;%2&apos; n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>Merge %1 has a token that is not in the vocabulary.</source>
        <translation>La fusion %1 contient un jeton absent du vocabulaire.</translation>
    </message>
    <message>
        <source>Its precompiled_charsmap is cut short.</source>
        <translation>Son precompiled_charsmap est tronqué.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is not supported: %2.</source>
        <translation>Le motif &apos;%1&apos; n’est pas pris en charge : %2.</translation>
    </message>
    <message>
        <source>Its post_processor has no ids for &apos;%1&apos;.</source>
        <translation>Son post_processor n’a pas d’identifiants pour &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The tokenizer takes no pairs of texts.</source>
        <translation>Le tokeniseur ne prend pas de paires de textes.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is not a whole number from 0 on.</source>
        <translation>L’identifiant &apos;%1&apos; n’est pas un entier positif ou nul.</translation>
    </message>
    <message>
        <source>It has no vocabulary.</source>
        <translation>Il n’a pas de vocabulaire.</translation>
    </message>
    <message>
        <source>The tokenizer has no token for &apos;%1&apos;.</source>
        <translation>Le tokeniseur n’a pas de jeton pour &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Is %1, predicted %2.</source>
        <translation>Vaut %1, prédit %2.</translation>
    </message>
    <message>
        <source>Is %1, and found to be %2 at %3 %.</source>
        <translation>Est %1, et reconnu comme %2 à %3 %.</translation>
    </message>
    <message>
        <source>Is %1, but taken for %2 at %3 %.</source>
        <translation>Est %1, mais pris pour %2 à %3 %.</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1 % on %n sample(s).</source>
        <translation>
            <numerusform>Exactitude de %1 % sur %n échantillon.</numerusform>
            <numerusform>Exactitude de %1 % sur %n échantillons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean absolute error %1 and root mean square error %2 on %n sample(s).</source>
        <translation>
            <numerusform>Erreur absolue moyenne de %1 et RMSE de %2 sur %n échantillon.</numerusform>
            <numerusform>Erreur absolue moyenne de %1 et RMSE de %2 sur %n échantillons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>Perte %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no row for each sample.</source>
        <translation>&apos;%1&apos; n’a pas une ligne par échantillon.</translation>
    </message>
    <message>
        <source>The model gives NaN for sample %1.</source>
        <translation>Le modèle donne NaN pour l’échantillon %1.</translation>
    </message>
    <message>
        <source>The model gives %1 numbers for each sample, and the data has %2.</source>
        <translation>Le modèle donne %1 nombres par échantillon, et les données en ont %2.</translation>
    </message>
    <message>
        <source>Every label of the data is one that is left out.</source>
        <translation>Toutes les étiquettes des données sont ignorées.</translation>
    </message>
    <message>
        <source>The batches give results of different shapes, which cannot be joined.</source>
        <translation>Les lots donnent des résultats de formes différentes, impossibles à joindre.</translation>
    </message>
    <message>
        <source>In batch %1 of the data: %2</source>
        <translation>Dans le lot %1 des données : %2</translation>
    </message>
    <message>
        <source>The data ran as %1 batches, whose outputs are joined.</source>
        <translation>Les données ont été exécutées en %1 lots, dont les sorties sont jointes.</translation>
    </message>
    <message>
        <source>Shorter outputs are filled up with zeros.</source>
        <translation>Les sorties plus courtes sont complétées par des zéros.</translation>
    </message>
    <message>
        <source>%1 of your %2 samples</source>
        <translation>%1 de vos %2 échantillons</translation>
    </message>
    <message>
        <source>%1 of your %2 samples and on generated inputs</source>
        <translation>%1 de vos %2 échantillons et sur des entrées générées</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s): %1</source>
        <translation>
            <numerusform>%n jeton : %1</numerusform>
            <numerusform>%n jetons : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Enregistrer comme image…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>L’image n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Distill from a teac&amp;her…</source>
        <translation>&amp;Distiller depuis un enseignant…</translation>
    </message>
    <message>
        <source>Edit the loss</source>
        <translation>Modifier la perte</translation>
    </message>
    <message>
        <source>Switch to inference mode</source>
        <translation>Passer en mode inférence</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a score against a teacher model</comment>
        <translation>%1 par rapport à %2</translation>
    </message>
    <message>
        <source>Next-token loss</source>
        <translation>Perte du jeton suivant</translation>
    </message>
    <message>
        <source>L1 of %1</source>
        <translation>L1 de %1</translation>
    </message>
    <message>
        <source>L2 of %1</source>
        <translation>L2 de %1</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Perte focale</translation>
    </message>
    <message>
        <source>For rare classes: easy samples count less.</source>
        <translation>Pour les classes rares : les exemples faciles comptent moins.</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Perte de Dice</translation>
    </message>
    <message>
        <source>For segmentation: the overlap with a mask.</source>
        <translation>Pour la segmentation : le recouvrement avec un masque.</translation>
    </message>
    <message>
        <source>Cosine loss</source>
        <translation>Perte cosinus</translation>
    </message>
    <message>
        <source>For embeddings: only the direction counts.</source>
        <translation>Pour les plongements : seule la direction compte.</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>Divergence KL</translation>
    </message>
    <message>
        <source>For distillation: the label holds logits too.</source>
        <translation>Pour la distillation : l’étiquette contient aussi des logits.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Each sample&apos;s loss, from y, label and any value of the model.</source>
        <translation>La perte de chaque exemple, à partir de y, de label et de toute valeur du modèle.</translation>
    </message>
    <message>
        <source>The value itself</source>
        <translation>La valeur elle-même</translation>
    </message>
    <message>
        <source>For a loss that the graph already computes.</source>
        <translation>Pour une perte que le graphe calcule déjà.</translation>
    </message>
    <message>
        <source>The model was exported in training mode, so its answers depend on chance or on the rest of the batch.</source>
        <translation>Le modèle a été exporté en mode entraînement : ses réponses dépendent du hasard ou du reste du lot.</translation>
    </message>
    <message>
        <source>This parenthesis was never opened.</source>
        <translation>Cette parenthèse n’a jamais été ouverte.</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing.</source>
        <translation>Il manque un opérateur tel que + ou *.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write (a &lt; b) * (b &lt; c).</source>
        <translation>Les comparaisons ne s’enchaînent pas. Écrivez (a &lt; b) * (b &lt; c).</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 levels deep.</source>
        <translation>Une formule admet au plus %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>Cette parenthèse n’est pas fermée.</translation>
    </message>
    <message>
        <source>A name with a slash needs quotes, as in &apos;/fc/Gemm_output_0&apos;.</source>
        <translation>Un nom avec une barre oblique se met entre apostrophes, comme &apos;/fc/Gemm_output_0&apos;.</translation>
    </message>
    <message>
        <source>A number, a name or a parenthesis is missing.</source>
        <translation>Il manque un nombre, un nom ou une parenthèse.</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>Le nombre est trop grand.</translation>
    </message>
    <message>
        <source>The quote is not closed.</source>
        <translation>Le guillemet n’est pas fermé.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here.</source>
        <translation>« %1 » n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>Une formule compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>In the formula, at character %1: %2</source>
        <translation>Dans la formule, au caractère %1 : %2</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;, which draws random numbers.</source>
        <translation>Il contient le nœud %1 « %2 », qui tire des nombres aléatoires.</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;. %3</source>
        <translation>Il contient le nœud %1 « %2 ». %3</translation>
    </message>
    <message>
        <source>It reads the sequence &apos;%1&apos; while it fills it. A gradient passes only a loop that appends.</source>
        <translation>Il lit la séquence « %1 » tout en la remplissant. Un gradient ne traverse qu’une boucle qui ajoute à la fin.</translation>
    </message>
    <message>
        <source>The model computes with integers here. The pass dequantize turns that into floats.</source>
        <translation>Le modèle calcule ici en entiers. La passe dequantize les convertit en flottants.</translation>
    </message>
    <message>
        <source>Decision trees are piecewise constant, so they have no gradient.</source>
        <translation>Les arbres de décision sont constants par morceaux et n’ont donc pas de gradient.</translation>
    </message>
    <message>
        <source>It picks an index, which has no gradient. Put the loss on the scores before it.</source>
        <translation>Il choisit un indice, qui n’a pas de gradient. Placez la perte sur les scores qui précèdent.</translation>
    </message>
    <message>
        <source>It gives integers or truth values, which have no gradient.</source>
        <translation>Il donne des entiers ou des booléens, qui n’ont pas de gradient.</translation>
    </message>
    <message>
        <source>No gradient reaches this weight.</source>
        <translation>Aucun gradient n’atteint ce poids.</translation>
    </message>
    <message>
        <source>It has the batch on its first axis, which ONNX Runtime does not run.</source>
        <translation>Il a le lot sur son premier axe, ce qu’ONNX Runtime n’exécute pas.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a loss already.</source>
        <translation>« %1 » est déjà une perte.</translation>
    </message>
    <message>
        <source>A term has one of l1, l2 and a formula. Add another penalty for a second one.</source>
        <translation>Un terme a soit l1, soit l2, soit une formule. Ajoutez une autre pénalité pour un second.</translation>
    </message>
    <message>
        <source>The term cannot use &apos;%1&apos;, which is computed from the term itself.</source>
        <translation>Le terme ne peut pas utiliser « %1 », qui est calculé à partir du terme lui-même.</translation>
    </message>
    <message>
        <source>The term was built anew, without the edits of its nodes.</source>
        <translation>Le terme a été reconstruit, sans les modifications de ses nœuds.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;. %2</source>
        <translation>Il n’y a pas de fonction « %1 ». %2</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Il y a : %1.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n argument(s).</source>
        <translation>
            <numerusform>« %1 » prend %n argument.</numerusform>
            <numerusform>« %1 » prend %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n argument(s).</source>
        <translation>
            <numerusform>« %1 » prend au plus %n argument.</numerusform>
            <numerusform>« %1 » prend au plus %n arguments.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not fit together.</source>
        <translation>Les formes %1 et %2 ne sont pas compatibles.</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>La forme %1 n’a pas d’axe %2.</translation>
    </message>
    <message>
        <source>This would mix the samples, and a formula gives one number for each sample.</source>
        <translation>Cela mélangerait les exemples, alors qu’une formule donne un nombre par exemple.</translation>
    </message>
    <message>
        <source>An axis must be a whole number.</source>
        <translation>Un axe doit être un nombre entier.</translation>
    </message>
    <message>
        <source>The class must be label, or a value of the model that holds integers.</source>
        <translation>La classe doit être label, ou une valeur du modèle qui contient des entiers.</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; is not known.</source>
        <translation>La forme de « %1 » n’est pas connue.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a formula needs numbers.</source>
        <translation>« %1 » est de type %2, et une formule demande des nombres.</translation>
    </message>
    <message>
        <source>%1 must be above zero.</source>
        <translation>%1 doit être supérieur à zéro.</translation>
    </message>
    <message>
        <source>label_smoothing is %1, but must lie between 0 and 1.</source>
        <translation>label_smoothing vaut %1, mais doit être entre 0 et 1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 classes, and class_weights has %3 numbers.</source>
        <translation>« %1 » a %2 classes, et class_weights a %3 nombres.</translation>
    </message>
    <message>
        <source>pos_weight has %1 numbers, and needs one, or one for each entry of the last axis of %2.</source>
        <translation>pos_weight a %1 nombres ; il en faut un, ou un par élément du dernier axe de %2.</translation>
    </message>
    <message>
        <source>This loss uses no label, so it cannot take one from &apos;%1&apos;.</source>
        <translation>Cette perte n’utilise pas d’étiquette et ne peut donc pas la prendre de « %1 ».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be its own label.</source>
        <translation>« %1 » ne peut pas être sa propre étiquette.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this loss needs a label like %3.</source>
        <translation>« %1 » est %2, et cette perte demande une étiquette comme %3.</translation>
    </message>
    <message>
        <source>A shift needs labels with an axis of positions after that of the samples, and &apos;%1&apos; is %2.</source>
        <translation>Un décalage demande des étiquettes avec un axe de positions après celui des exemples, et « %1 » est %2.</translation>
    </message>
    <message>
        <source>Probability of the true class</source>
        <translation>Probabilité de la vraie classe</translation>
    </message>
    <message>
        <source>Probability, where the label has 0.8</source>
        <translation>Probabilité, quand l’étiquette a 0,8</translation>
    </message>
    <message>
        <source>Angle to the label, in degrees</source>
        <translation>Angle avec l’étiquette, en degrés</translation>
    </message>
    <message>
        <source>y, where the label is 1</source>
        <translation>y, quand l’étiquette vaut 1</translation>
    </message>
    <message>
        <source>It does not use w, which stands for &apos;%1&apos;.</source>
        <translation>Elle n’utilise pas w, qui désigne « %1 ».</translation>
    </message>
    <message>
        <source>It uses no value of the model.</source>
        <translation>Elle n’utilise aucune valeur du modèle.</translation>
    </message>
    <message>
        <source>The loss has been edited so that &apos;%1&apos; is no longer simply added to it.</source>
        <translation>La perte a été modifiée, et « %1 » n’y est plus simplement ajouté.</translation>
    </message>
    <message>
        <source>The result has the shape %1, and a loss needs a number for each sample. For a formula of weights alone, add a penalty.</source>
        <translation>Le résultat a la forme %1, et une perte demande un nombre par exemple. Pour une formule de poids seuls, ajoutez une pénalité.</translation>
    </message>
    <message>
        <source>It is a single number already.</source>
        <translation>C’est déjà un nombre unique.</translation>
    </message>
    <message>
        <source>Its classes have names.</source>
        <translation>Ses classes ont des noms.</translation>
    </message>
    <message>
        <source>A Sigmoid follows it.</source>
        <translation>Un Sigmoid la suit.</translation>
    </message>
    <message>
        <source>The model picks a class from it.</source>
        <translation>Le modèle en tire une classe.</translation>
    </message>
    <message>
        <source>It is a normalized vector.</source>
        <translation>C’est un vecteur normalisé.</translation>
    </message>
    <message>
        <source>It has a score for each token of the vocabulary.</source>
        <translation>Elle a un score par jeton du vocabulaire.</translation>
    </message>
    <message>
        <source>It has a score for each class.</source>
        <translation>Elle a un score par classe.</translation>
    </message>
    <message>
        <source>It comes from a Sigmoid.</source>
        <translation>Elle vient d’un Sigmoid.</translation>
    </message>
    <message>
        <source>It holds probabilities.</source>
        <translation>Elle contient des probabilités.</translation>
    </message>
    <message>
        <source>It has one score for each pixel.</source>
        <translation>Elle a un score par pixel.</translation>
    </message>
    <message>
        <source>It has a score for each class and pixel.</source>
        <translation>Elle a un score par classe et par pixel.</translation>
    </message>
    <message>
        <source>The model learns the teacher&apos;s probabilities.</source>
        <translation>Le modèle apprend les probabilités de l’enseignant.</translation>
    </message>
    <message>
        <source>This loss needs an axis, and &apos;%1&apos; is a scalar.</source>
        <translation>Cette perte demande un axe, et « %1 » est un scalaire.</translation>
    </message>
    <message>
        <source>From opset 14 on, it does not give the statistics of the batch.</source>
        <translation>À partir de l’opset 14, il ne donne pas les statistiques du lot.</translation>
    </message>
    <message>
        <source>a number, or a list of numbers</source>
        <translation>un nombre ou une liste de nombres</translation>
    </message>
    <message>
        <source>Rebuilt the gradients for the changed loss.</source>
        <translation>Les gradients ont été reconstruits pour la perte modifiée.</translation>
    </message>
    <message>
        <source>Adds penalties to a loss that is already there.</source>
        <translation>Ajoute des pénalités à une perte existante.</translation>
    </message>
    <message>
        <source>A penalty as a formula of any values of the model.</source>
        <translation>Une pénalité sous forme de formule de valeurs du modèle.</translation>
    </message>
    <message>
        <source>A factor for the formula.</source>
        <translation>Un facteur pour la formule.</translation>
    </message>
    <message>
        <source>%1 To do without the gradients of %2, freeze them, or leave them out of &apos;wrt&apos;.</source>
        <translation>%1 Pour vous passer des gradients de %2, gelez-les ou retirez-les de « wrt ».</translation>
    </message>
    <message>
        <source>No gradient reaches %1, because of the %2 node &apos;%3&apos;. %4</source>
        <translation>Aucun gradient n’atteint %1, à cause du nœud %2 « %3 ». %4</translation>
    </message>
    <message>
        <source>The option &apos;term&apos; must name exactly one term of &apos;%1&apos;. They are %2.</source>
        <translation>L’option « term » doit désigner exactement un terme de « %1 ». Ce sont %2.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; does not apply to the term &apos;%2&apos;.</source>
        <translation>L’option « %1 » ne s’applique pas au terme « %2 ».</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>Pondérer %1 par %2</translation>
    </message>
    <message>
        <source>The term&apos;s number, counted from 0, or the name of its loss function or tensor.</source>
        <translation>Le numéro du terme, à partir de 0, ou le nom de sa fonction de perte ou de son tenseur.</translation>
    </message>
    <message>
        <source>The loss that has the term.</source>
        <translation>La perte qui contient le terme.</translation>
    </message>
    <message>
        <source>Removes the term.</source>
        <translation>Supprime le terme.</translation>
    </message>
    <message>
        <source>For a penalty: makes it L1, with this coefficient.</source>
        <translation>Pour une pénalité : en fait une L1, avec ce coefficient.</translation>
    </message>
    <message>
        <source>For a penalty: makes it L2, with this coefficient.</source>
        <translation>Pour une pénalité : en fait une L2, avec ce coefficient.</translation>
    </message>
    <message>
        <source>The term&apos;s factor.</source>
        <translation>Le facteur du terme.</translation>
    </message>
    <message>
        <source>Edit a loss</source>
        <translation>Modifier une perte</translation>
    </message>
    <message>
        <source>Changes or removes one term of a loss.</source>
        <translation>Modifie ou supprime un terme d’une perte.</translation>
    </message>
    <message>
        <source>No node runs in training mode.</source>
        <translation>Aucun nœud n’est en mode entraînement.</translation>
    </message>
    <message numerus="yes">
        <source>Switched %n node(s) to inference mode.</source>
        <translation>
            <numerusform>%n nœud passé en mode inférence.</numerusform>
            <numerusform>%n nœuds passés en mode inférence.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes Dropout, and makes BatchNormalization use its running statistics.</source>
        <translation>Supprime Dropout et fait utiliser à BatchNormalization ses statistiques glissantes.</translation>
    </message>
    <message>
        <source>For focal: the larger it is, the less easy samples count.</source>
        <translation>Pour focal : plus il est grand, moins les exemples faciles comptent.</translation>
    </message>
    <message>
        <source>For kl: both logits are divided by it.</source>
        <translation>Pour kl : les deux logits sont divisés par cette valeur.</translation>
    </message>
    <message>
        <source>For cross_entropy: the share of the label that is spread over all classes.</source>
        <translation>Pour cross_entropy : la part de l’étiquette répartie sur toutes les classes.</translation>
    </message>
    <message>
        <source>The class number that marks a label to leave out.</source>
        <translation>Le numéro de classe qui marque une étiquette à ignorer.</translation>
    </message>
    <message>
        <source>One weight for each class.</source>
        <translation>Un poids par classe.</translation>
    </message>
    <message>
        <source>For bce_logits: the weight of a yes, or one for each column.</source>
        <translation>Pour bce_logits : le poids d’un oui, ou un par colonne.</translation>
    </message>
    <message>
        <source>Scores each position against the label of the next one.</source>
        <translation>Compare chaque position à l’étiquette de la suivante.</translation>
    </message>
    <message>
        <source>The axis of the classes. By default the last, unless a Softmax or a convolution has them elsewhere.</source>
        <translation>L’axe des classes. Par défaut le dernier, sauf si un Softmax ou une convolution les place ailleurs.</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; does not use the option &apos;%2&apos;, which belongs to %3.</source>
        <translation>La perte « %1 » n’utilise pas l’option « %2 », qui appartient à %3.</translation>
    </message>
    <message>
        <source>Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β}, or {name: &quot;a formula of w&quot;}.</source>
        <translation>Ajoute α Σ|w| + β Σw² pour chaque initialiseur, entrée ou valeur nommés : {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β} ou {name: &quot;une formule de w&quot;}.</translation>
    </message>
    <message>
        <source>A value of the model that serves as the label, instead of a new input.</source>
        <translation>Une valeur du modèle qui sert d’étiquette, au lieu d’une nouvelle entrée.</translation>
    </message>
    <message>
        <source>A model that runs frozen on the same inputs, and whose output is the label.</source>
        <translation>Un modèle gelé qui reçoit les mêmes entrées, et dont la sortie est l’étiquette.</translation>
    </message>
    <message>
        <source>The teacher&apos;s output, if several fit.</source>
        <translation>La sortie de l’enseignant, si plusieurs conviennent.</translation>
    </message>
    <message>
        <source>The label comes from label_from or from a teacher, and not from both.</source>
        <translation>L’étiquette vient de label_from ou d’un enseignant, pas des deux.</translation>
    </message>
    <message>
        <source>The teacher needs the input &apos;%1&apos;, of type %2, and this model has none for it.</source>
        <translation>L’enseignant demande l’entrée « %1 », de type %2, et ce modèle n’en a pas qui convienne.</translation>
    </message>
    <message>
        <source>The teacher&apos;s input &apos;%1&apos; takes %2, and this model&apos;s &apos;%3&apos; is %4.</source>
        <translation>L’entrée « %1 » de l’enseignant prend %2, et « %3 » de ce modèle est %4.</translation>
    </message>
    <message numerus="yes">
        <source>Loss %1 on %n sample(s).</source>
        <translation>
            <numerusform>Perte de %1 sur %n exemple.</numerusform>
            <numerusform>Perte de %1 sur %n exemples.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no attention mask, so texts cannot be padded, and the batch size is 1.</source>
        <translation>Le modèle n’a pas de masque d’attention : les textes ne peuvent pas être complétés, et la taille du lot est 1.</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise.</source>
        <translation>Identique sur %1, au bruit d’arrondi du modèle près.</translation>
    </message>
    <message>
        <source>Choose the teacher</source>
        <translation>Choisir l’enseignant</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>Modèles ONNX (%1)</translation>
    </message>
    <message>
        <source>On the present input, with random labels: %1</source>
        <translation>Sur l’entrée actuelle, avec des étiquettes aléatoires : %1</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>Sur l’entrée actuelle : %1</translation>
    </message>
    <message>
        <source>class_weights and ignore_index need a formula with pick(…, label).</source>
        <translation>class_weights et ignore_index demandent une formule avec pick(…, label).</translation>
    </message>
    <message>
        <source>The result has the shape %1, and needs a number for each of the labels, %2. The reduction takes their mean.</source>
        <translation>Le résultat a la forme %1, et il faut un nombre pour chacune des étiquettes, %2. La réduction en fait la moyenne.</translation>
    </message>
    <message>
        <source>The checkpoint was not written. %1</source>
        <translation>Le point de reprise n&apos;a pas été écrit. %1</translation>
    </message>
    <message>
        <source>Keeps a file up to date from which the training can be resumed.</source>
        <translation>Tient à jour un fichier permettant de reprendre l&apos;entraînement.</translation>
    </message>
    <message>
        <source>The number of passes through the data. By default, it stops when the loss no longer falls.</source>
        <translation>Le nombre de passages sur les données. Par défaut, il s&apos;arrête quand la perte ne baisse plus.</translation>
    </message>
    <message>
        <source>The optimizer. By default a short trial chooses it, or sgd if the learning rate is given.</source>
        <translation>L&apos;optimiseur. Par défaut, un bref essai le choisit, ou sgd si le taux est donné.</translation>
    </message>
    <message>
        <source>The learning rate. By default a short trial chooses it.</source>
        <translation>Le taux d&apos;apprentissage. Par défaut, un bref essai le choisit.</translation>
    </message>
    <message>
        <source>A new head&apos;s learning rate as a multiple of that of the other weights.</source>
        <translation>Le taux d&apos;une nouvelle tête, en multiple de celui des autres poids.</translation>
    </message>
    <message>
        <source>How the learning rate falls. By default one that is given stays constant.</source>
        <translation>La décroissance du taux. Par défaut, un taux donné reste constant.</translation>
    </message>
    <message>
        <source>The number of steps in which the learning rate rises from 0.</source>
        <translation>Le nombre de pas pendant lesquels le taux monte depuis 0.</translation>
    </message>
    <message>
        <source>Shrinks the weights in each step, as in PyTorch; 0.01 for adamw, and otherwise 0.</source>
        <translation>Réduit les poids à chaque pas, comme PyTorch ; 0.01 pour adamw, sinon 0.</translation>
    </message>
    <message>
        <source>The largest norm of all gradients together.</source>
        <translation>La norme maximale de l&apos;ensemble des gradients.</translation>
    </message>
    <message>
        <source>Other data to validate on, in the same form as the training data.</source>
        <translation>D&apos;autres données de validation, de même forme que celles d&apos;entraînement.</translation>
    </message>
    <message>
        <source>Stops after so many epochs without a gain; 0 for never.</source>
        <translation>S&apos;arrête après autant d&apos;époques sans gain ; 0 pour jamais.</translation>
    </message>
    <message>
        <source>Which epoch&apos;s weights to write if there is a validation; best by default.</source>
        <translation>L&apos;époque dont les poids sont écrits s&apos;il y a validation ; best par défaut.</translation>
    </message>
    <message>
        <source>Trains only these weights or blocks. Takes wildcards, and may be repeated.</source>
        <translation>N&apos;entraîne que ces poids ou blocs. Accepte des jokers et peut être répété.</translation>
    </message>
    <message>
        <source>Leaves these weights or blocks unchanged. Takes wildcards, and may be repeated.</source>
        <translation>Laisse ces poids ou blocs inchangés. Accepte des jokers et peut être répété.</translation>
    </message>
    <message>
        <source>Mirrors the training pictures at random, takes random parts of them, or does both.</source>
        <translation>Retourne les images au hasard, en prend des parties au hasard, ou les deux.</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint, with its settings.</source>
        <translation>Repart d&apos;un point de reprise, avec ses réglages.</translation>
    </message>
    <message>
        <source>The megabytes that the training may use; all that are free by default.</source>
        <translation>Les mégaoctets que l&apos;entraînement peut utiliser ; tous ceux qui sont libres par défaut.</translation>
    </message>
    <message>
        <source>Replace the head…</source>
        <translation>Remplacer la tête…</translation>
    </message>
    <message>
        <source>Add adapters…</source>
        <translation>Ajouter des adaptateurs…</translation>
    </message>
    <message>
        <source>F&amp;ine-tune…</source>
        <translation>A&amp;ffiner…</translation>
    </message>
    <message>
        <source>T&amp;rained parameters</source>
        <translation>Paramètres ent&amp;raînés</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1: %2.</source>
        <translation>Impossible d&apos;écrire dans le dossier temporaire %1 : %2.</translation>
    </message>
    <message>
        <source>the model&apos;s own tokenizer</source>
        <translation>le tokeniseur du modèle</translation>
    </message>
    <message>
        <source>Name either an .npz file or a model to take the weights from.</source>
        <translation>Indiquez soit un fichier .npz, soit un modèle d&apos;où prendre les poids.</translation>
    </message>
    <message>
        <source>Replaces each weight for which an .npz file or another model has one of the same name.</source>
        <translation>Remplace chaque poids dont un fichier .npz ou un autre modèle a un homonyme.</translation>
    </message>
    <message>
        <source>An ONNX model or a checkpoint, instead of the file.</source>
        <translation>Un modèle ONNX ou un point de reprise, au lieu du fichier.</translation>
    </message>
    <message>
        <source>The model&apos;s main graph has no matrix product with a stored weight. If it computes with integers, dequantize it first. If it is a merged decoder, keep one branch.</source>
        <translation>Le graphe principal n&apos;a aucun produit matriciel à poids stocké. Si le modèle calcule en entiers, déquantifiez-le d&apos;abord. Si c&apos;est un décodeur fusionné, gardez une branche.</translation>
    </message>
    <message>
        <source>The rank must be from 1 to %1, and alpha must be positive.</source>
        <translation>Le rang doit aller de 1 à %1, et alpha doit être positif.</translation>
    </message>
    <message>
        <source>The adapters have %1 parameters.</source>
        <translation>Les adaptateurs ont %1 paramètres.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n adapter(s) of rank %1</source>
        <translation>
            <numerusform>Ajouter %n adaptateur de rang %1</numerusform>
            <numerusform>Ajouter %n adaptateurs de rang %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Add adapters</source>
        <translation>Ajouter des adaptateurs</translation>
    </message>
    <message>
        <source>Adds low-rank adapters (LoRA) to matrix products, and freezes all other weights.</source>
        <translation>Ajoute des adaptateurs de rang faible (LoRA) aux produits matriciels et gèle les autres poids.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The width between an adapter&apos;s two matrices.</source>
        <translation>La largeur entre les deux matrices d&apos;un adaptateur.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>An adapter&apos;s result is multiplied by alpha / rank. By default it equals the rank.</source>
        <translation>Le résultat d&apos;un adaptateur est multiplié par alpha / rang. Par défaut, il vaut le rang.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Names of layers, weights or blocks, with wildcards. By default all but the last layer.</source>
        <translation>Noms de couches, de poids ou de blocs, avec jokers. Par défaut, tout sauf la dernière couche.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. A head needs floats with a batch axis, and an axis of known size for the features.</source>
        <translation>&apos;%1&apos; est %2. Une tête exige des flottants avec un axe de lot et un axe de caractéristiques de taille connue.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes, and no value that a head could be built on.</source>
        <translation>Le modèle n&apos;a ni dernière couche que Graft reconnaisse, ni valeur sur laquelle construire une tête.</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Name the value to build on as the &apos;output&apos;, such as %1.</source>
        <translation>Le modèle n&apos;a pas de dernière couche que Graft reconnaisse. Donnez dans &apos;output&apos; la valeur de départ, par exemple %1.</translation>
    </message>
    <message>
        <source>The pooling &apos;%1&apos; needs a sequence, and &apos;%2&apos; is %3.</source>
        <translation>L&apos;agrégation &apos;%1&apos; exige une séquence, et &apos;%2&apos; est %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n quantized weight(s) became floats, since rounding them again would lose the adapters.</source>
        <translation>
            <numerusform>%n poids quantifié est devenu flottant, car un nouvel arrondi perdrait les adaptateurs.</numerusform>
            <numerusform>%n poids quantifiés sont devenus flottants, car un nouvel arrondi perdrait les adaptateurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its matrices are not plain initializers.</source>
        <translation>Ses matrices ne sont pas de simples initialiseurs.</translation>
    </message>
    <message>
        <source>The model has no adapters.</source>
        <translation>Le modèle n&apos;a pas d&apos;adaptateurs.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n adapter(s).</source>
        <translation>
            <numerusform>%n adaptateur fusionné.</numerusform>
            <numerusform>%n adaptateurs fusionnés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>Fusionner les adaptateurs</translation>
    </message>
    <message>
        <source>Folds low-rank adapters (LoRA) into the weights of their layers.</source>
        <translation>Intègre les adaptateurs de rang faible (LoRA) aux poids de leurs couches.</translation>
    </message>
    <message>
        <source>a positive number, or a list of names</source>
        <translation>un nombre positif ou une liste de noms</translation>
    </message>
    <message>
        <source>The class &apos;%1&apos; is listed twice.</source>
        <translation>La classe &apos;%1&apos; figure deux fois.</translation>
    </message>
    <message numerus="yes">
        <source>New head for %n class(es)</source>
        <translation>
            <numerusform>Nouvelle tête pour %n classe</numerusform>
            <numerusform>Nouvelle tête pour %n classes</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the outputs that followed from it: %1.</source>
        <translation>Les sorties qui en découlaient ont été retirées : %1.</translation>
    </message>
    <message>
        <source>A head for %1 classes on %2 features would be too large.</source>
        <translation>Une tête de %1 classes sur %2 caractéristiques serait trop grande.</translation>
    </message>
    <message>
        <source>The new head replaces the %1 node &apos;%2&apos;, and reads %3.</source>
        <translation>La nouvelle tête remplace le nœud %1 &apos;%2&apos; et lit %3.</translation>
    </message>
    <message>
        <source>The new head reads %1.</source>
        <translation>La nouvelle tête lit %1.</translation>
    </message>
    <message>
        <source>Its pooling is &apos;%1&apos;.</source>
        <translation>Son agrégation est &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The old head&apos;s loss was removed.</source>
        <translation>La perte de l&apos;ancienne tête a été retirée.</translation>
    </message>
    <message>
        <source>The model was converted to opset %1 first.</source>
        <translation>Le modèle a d&apos;abord été converti vers l&apos;opset %1.</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Agrégation</translation>
    </message>
    <message>
        <source>How tokens or pixels become one vector. By default, what suits the model.</source>
        <translation>Comment jetons ou pixels deviennent un vecteur. Par défaut, ce qui convient au modèle.</translation>
    </message>
    <message>
        <source>Replace the head</source>
        <translation>Remplacer la tête</translation>
    </message>
    <message>
        <source>Gives the model a new last layer for other classes, and freezes all other weights.</source>
        <translation>Donne au modèle une nouvelle dernière couche pour d&apos;autres classes et gèle les autres poids.</translation>
    </message>
    <message>
        <source>Their number, or a list of their names.</source>
        <translation>Leur nombre, ou la liste de leurs noms.</translation>
    </message>
    <message>
        <source>The output whose last layer is replaced, or a value to build the head on.</source>
        <translation>La sortie dont la dernière couche est remplacée, ou une valeur sur laquelle construire la tête.</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n block(s).</source>
        <translation>
            <numerusform>Le modèle a %n bloc.</numerusform>
            <numerusform>Le modèle a %n blocs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as trainable</source>
        <translation>
            <numerusform>Marquer %n tenseur comme entraînable</numerusform>
            <numerusform>Marquer %n tenseurs comme entraînables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as not trainable</source>
        <translation>
            <numerusform>Marquer %n tenseur comme non entraînable</numerusform>
            <numerusform>Marquer %n tenseurs comme non entraînables</numerusform>
        </translation>
    </message>
    <message>
        <source>Names of initializers or blocks, with wildcards.</source>
        <translation>Noms d&apos;initialiseurs ou de blocs, avec jokers.</translation>
    </message>
    <message>
        <source>Also the weights of so many blocks at the end, and of all that follows them.</source>
        <translation>Aussi les poids d&apos;autant de blocs finaux, et de tout ce qui suit.</translation>
    </message>
    <message>
        <source>Marks all other weights the other way.</source>
        <translation>Marque tous les autres poids à l&apos;inverse.</translation>
    </message>
    <message>
        <source>No weight or block matches &apos;%1&apos;. %2</source>
        <translation>Aucun poids ni bloc ne correspond à &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>Cannot use the temporary file %1: %2.</source>
        <translation>Impossible d&apos;utiliser le fichier temporaire %1 : %2.</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the checkpoint %1.</source>
        <translation>Une version plus récente de Graft a écrit le point de reprise %1.</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of a training.</source>
        <translation>%1 n&apos;est pas un point de reprise d&apos;entraînement.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of other weights: it has no &apos;%2&apos; of the type %3.</source>
        <translation>Le point de reprise %1 vient de l&apos;entraînement d&apos;autres poids : il n&apos;a pas de &apos;%2&apos; de type %3.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training on other data.</source>
        <translation>Le point de reprise %1 vient d&apos;un entraînement sur d&apos;autres données.</translation>
    </message>
    <message>
        <source>The data has fewer rows than it had in the training.</source>
        <translation>Les données ont moins de lignes que lors de l&apos;entraînement.</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; changes from batch to batch.</source>
        <translation>La forme de &apos;%1&apos; change d&apos;un lot à l&apos;autre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln échantillon</numerusform>
            <numerusform>%Ln échantillons</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each with a number.</source>
        <translation>%1, chacun avec un nombre.</translation>
    </message>
    <message>
        <source>%1, without labels.</source>
        <translation>%1, sans étiquettes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln classe</numerusform>
            <numerusform>%Ln classes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 de %2.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2 : %3</translation>
    </message>
    <message>
        <source>A batch size of %1 would fit.</source>
        <translation>Une taille de lot de %1 tiendrait.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at a learning rate of %2, after %n step(s) of warm-up.</source>
        <translation>
            <numerusform>%1 au taux de %2, après %n pas d&apos;échauffement.</numerusform>
            <numerusform>%1 au taux de %2, après %n pas d&apos;échauffement.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at a learning rate of %2.</source>
        <translation>%1 au taux de %2.</translation>
    </message>
    <message>
        <source>The new head&apos;s rate is %1.</source>
        <translation>Le taux de la nouvelle tête est %1.</translation>
    </message>
    <message>
        <source>Give either a validation share or validation data, and not both.</source>
        <translation>Donnez soit une part de validation, soit des données de validation, pas les deux.</translation>
    </message>
    <message>
        <source>The weight decay and the largest gradient norm must not be negative.</source>
        <translation>La décroissance des poids et la norme maximale ne doivent pas être négatives.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are tied, and one of them is frozen or quantized, so neither is trained.</source>
        <translation>&apos;%1&apos; et &apos;%2&apos; sont liés, et l&apos;un est gelé ou quantifié : aucun n&apos;est donc entraîné.</translation>
    </message>
    <message>
        <source>Trying %1 at a learning rate of %2…</source>
        <translation>Essai de %1 au taux de %2…</translation>
    </message>
    <message numerus="yes">
        <source>Chosen by %n short trial(s): %1</source>
        <translation>
            <numerusform>Choisi par %n bref essai : %1</numerusform>
            <numerusform>Choisi par %n brefs essais : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the loss no longer fell.</source>
        <translation>Arrêté après l&apos;époque %1, la perte ne baissant plus.</translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the validation loss no longer fell.</source>
        <translation>Arrêté après l&apos;époque %1, la perte de validation ne baissant plus.</translation>
    </message>
    <message>
        <source>Kept the weights of epoch %1, the best.</source>
        <translation>Les poids de l&apos;époque %1, la meilleure, sont gardés.</translation>
    </message>
    <message>
        <source>The validation loss was lower before the training.</source>
        <translation>La perte de validation était plus basse avant l&apos;entraînement.</translation>
    </message>
    <message>
        <source>In the validation data: %1</source>
        <translation>Dans les données de validation : %1</translation>
    </message>
    <message>
        <source>The frozen layers run again in each epoch, since their results would take %1 in %2.</source>
        <translation>Les couches gelées sont recalculées à chaque époque, car leurs résultats prendraient %1 dans %2.</translation>
    </message>
    <message>
        <source>Trained parameters</source>
        <translation>Paramètres entraînés</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>The model was not exported</source>
        <translation>Le modèle n&apos;a pas été exporté</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Exporter un modèle</translation>
    </message>
    <message>
        <source>Save a checkpoint</source>
        <translation>Enregistrer un point de reprise</translation>
    </message>
    <message>
        <source>Training needs a loss. Choose Fine-tune… or Add loss… first.</source>
        <translation>L&apos;entraînement exige une perte. Choisissez d&apos;abord Affiner… ou Ajouter une perte….</translation>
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
        <translation>Il n’y a pas de classe %1 : les classes sont comptées à partir de 0.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one token.</source>
        <translation>&apos;%1&apos; n’est pas un seul jeton.</translation>
    </message>
    <message>
        <source>The model has no class &apos;%1&apos;. %2</source>
        <translation>Le modèle n’a pas de classe &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos;, with the score %3. %4</source>
        <translation>%1 : &apos;%2&apos;, avec le score %3. %4</translation>
    </message>
    <message>
        <source>There is no sample to explain.</source>
        <translation>Il n’y a aucun exemple à expliquer.</translation>
    </message>
    <message>
        <source>The output must be an .npz file or, for a model that takes pictures, a .png file.</source>
        <translation>La sortie doit être un fichier .npz ou, pour un modèle qui prend des images, un fichier .png.</translation>
    </message>
    <message>
        <source>A .png for the heat map over the picture, or an .npz for the numbers.</source>
        <translation>Un .png pour la carte de chaleur sur l’image, ou un .npz pour les nombres.</translation>
    </message>
    <message>
        <source>How to explain. By default, a method that suits the model.</source>
        <translation>Comment expliquer. Par défaut, une méthode adaptée au modèle.</translation>
    </message>
    <message>
        <source>The class to explain, by its number or its name. By default the top one.</source>
        <translation>La classe à expliquer, par son numéro ou son nom. Par défaut, la meilleure.</translation>
    </message>
    <message>
        <source>The value that Grad-CAM looks at. By default the last with a height and a width.</source>
        <translation>La valeur que Grad-CAM examine. Par défaut, la dernière qui a une hauteur et une largeur.</translation>
    </message>
    <message>
        <source>The output to explain. By default the first with scores.</source>
        <translation>La sortie à expliquer. Par défaut, la première qui a des scores.</translation>
    </message>
    <message>
        <source>Shows which parts of an input led to the model&apos;s answer.</source>
        <translation>Montre quelles parties d’une entrée ont conduit à la réponse du modèle.</translation>
    </message>
    <message>
        <source>The scores have %1 rows for %2 samples.</source>
        <translation>Les scores ont %1 lignes pour %2 exemples.</translation>
    </message>
    <message>
        <source>There is no class %1: the model&apos;s classes are 0 to %2.</source>
        <translation>Il n’y a pas de classe %1 : les classes du modèle vont de 0 à %2.</translation>
    </message>
    <message>
        <source>Only Grad-CAM looks at an inner value.</source>
        <translation>Seul Grad-CAM examine une valeur interne.</translation>
    </message>
    <message>
        <source>It would work at &apos;%1&apos;.</source>
        <translation>Cela fonctionnerait avec &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The method &apos;%1&apos; would work.</source>
        <translation>La méthode &apos;%1&apos; fonctionnerait.</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; speaks for this answer.</source>
        <translation>Où &apos;%1&apos; va dans le sens de cette réponse.</translation>
    </message>
    <message>
        <source>No place in &apos;%1&apos; speaks for this answer.</source>
        <translation>Aucun endroit de &apos;%1&apos; ne va dans le sens de cette réponse.</translation>
    </message>
    <message>
        <source>Where a small change would move the score most.</source>
        <translation>Où un petit changement modifierait le plus le score.</translation>
    </message>
    <message>
        <source>How far the score falls when each part is hidden.</source>
        <translation>De combien le score baisse quand chaque partie est masquée.</translation>
    </message>
    <message>
        <source>Occlusion runs the model once for each element of &apos;%1&apos;, and that has more than %2.</source>
        <translation>L’occlusion exécute le modèle une fois par élément de &apos;%1&apos;, et il y en a plus de %2.</translation>
    </message>
    <message>
        <source>Texts need a tokenizer.json, and there is none beside the model or in the folder above. Choose one in Inputs, or with --tokenizer.</source>
        <translation>Les textes demandent un tokenizer.json, et il n’y en a ni à côté du modèle ni dans le dossier parent. Choisissez-en un dans Entrées, ou avec --tokenizer.</translation>
    </message>
    <message>
        <source>This leaves out that ONNX Runtime rounds the input of the old 4-bit products. The new ones are more precise, so their results differ.</source>
        <translation>Cela ne tient pas compte de l’arrondi qu’ONNX Runtime applique à l’entrée des anciens produits 4 bits. Les nouveaux sont plus précis, donc leurs résultats diffèrent.</translation>
    </message>
    <message>
        <source>Grad-CAM needs a model that takes pictures.</source>
        <translation>Grad-CAM demande un modèle qui prend des images.</translation>
    </message>
    <message>
        <source>Add an explanation: %1</source>
        <translation>Ajouter une explication : %1</translation>
    </message>
    <message>
        <source>Grad-CAM looks at &apos;%1&apos;.</source>
        <translation>Grad-CAM examine &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>By default gradcam for pictures, and otherwise saliency.</source>
        <translation>Par défaut gradcam pour les images, et sinon saliency.</translation>
    </message>
    <message>
        <source>Add an explanation</source>
        <translation>Ajouter une explication</translation>
    </message>
    <message>
        <source>Adds the output &apos;explanation&apos;, with a heat map for each sample&apos;s top class, in standard operators.</source>
        <translation>Ajoute la sortie &apos;explanation&apos;, avec une carte de chaleur pour la meilleure classe de chaque exemple, en opérateurs standard.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Examiner</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>Saillance</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>Gradients intégrés</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Occlusion</translation>
    </message>
    <message>
        <source>The model has no output &apos;%1&apos;. %2</source>
        <translation>Le modèle n’a pas de sortie &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>The model has no output with scores to explain. If it gives features, give it a head first.</source>
        <translation>Le modèle n’a aucune sortie avec des scores à expliquer. S’il donne des caractéristiques, ajoutez-lui d’abord une tête.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on no input of numbers, pictures or tokens.</source>
        <translation>&apos;%1&apos; ne dépend d’aucune entrée de nombres, d’images ou de jetons.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on the way from &apos;%2&apos; to &apos;%3&apos;.</source>
        <translation>&apos;%1&apos; n’est pas sur le chemin de &apos;%2&apos; à &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no height and width.</source>
        <translation>&apos;%1&apos; est %2, et n’a ni hauteur ni largeur.</translation>
    </message>
    <message>
        <source>No value on the way to &apos;%1&apos; has a height and a width.</source>
        <translation>Aucune valeur sur le chemin de &apos;%1&apos; n’a une hauteur et une largeur.</translation>
    </message>
    <message>
        <source>There is only one class, &apos;%1&apos;. A classifier needs two or more.</source>
        <translation>Il n’y a qu’une classe, &apos;%1&apos;. Un classifieur en demande au moins deux.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of another model.</source>
        <translation>Le point de reprise %1 vient de l’entraînement d’un autre modèle.</translation>
    </message>
    <message>
        <source>No batch size would fit.</source>
        <translation>Aucune taille de lot ne tiendrait.</translation>
    </message>
    <message>
        <source>Training with a batch size of %1 needs about %2 of memory, and %3 is available. %4</source>
        <translation>L’entraînement avec une taille de lot de %1 demande environ %2 de mémoire, et %3 sont disponibles. %4</translation>
    </message>
    <message>
        <source>Train fewer weights, such as a new head or adapters.</source>
        <translation>Entraînez moins de poids, par exemple une nouvelle tête ou des adaptateurs.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s training ended at step %1. To go on, ask for more epochs.</source>
        <translation>L’entraînement du point de reprise s’est terminé à l’étape %1. Pour continuer, demandez plus d’époques.</translation>
    </message>
    <message>
        <source>Going on after step %1, with the checkpoint&apos;s settings.</source>
        <translation>Reprise après l’étape %1, avec les réglages du point de reprise.</translation>
    </message>
    <message>
        <source>The training data also has %1 of the %2 validation rows, so the validation looks better than it is.</source>
        <translation>Les données d’entraînement contiennent aussi %1 des %2 lignes de validation, donc la validation paraît meilleure qu’elle n’est.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Accuracy on %1 samples</source>
        <translation>Exactitude sur %1 échantillons</translation>
    </message>
    <message>
        <source>With the optimizer on</source>
        <translation>Avec l’optimiseur</translation>
    </message>
    <message>
        <source>The speed was not measured. %1</source>
        <translation>La vitesse n’a pas été mesurée. %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>Les nœuds les plus lents</translation>
    </message>
    <message>
        <source>--runs must be at least 1.</source>
        <translation>--runs doit valoir au moins 1.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % en moins de</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % en moins de</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>La plus rapide</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Pic de mémoire</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3</source>
        <translation>%1 exécutions après %2 de chauffe, sur %3</translation>
    </message>
    <message>
        <source>Measures a model&apos;s latency and memory with the optimizer on, and lists its slowest nodes.</source>
        <translation>Mesure la latence et la mémoire d’un modèle avec l’optimiseur, et liste ses nœuds les plus lents.</translation>
    </message>
    <message>
        <source>The number of timed runs. By default, as many as take two seconds.</source>
        <translation>Le nombre d’exécutions chronométrées. Par défaut, autant qu’il en tient en deux secondes.</translation>
    </message>
    <message>
        <source>The number of runs before those.</source>
        <translation>Le nombre d’exécutions avant celles-ci.</translation>
    </message>
    <message>
        <source>The level of the runtime&apos;s optimizer; all by default.</source>
        <translation>Le niveau de l’optimiseur du runtime ; all par défaut.</translation>
    </message>
    <message>
        <source>Writes the graph that the runtime really runs.</source>
        <translation>Écrit le graphe que le runtime exécute réellement.</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propre</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>SQNR by layer, the largest own error first</source>
        <translation>SQNR par couche, la plus grande erreur propre en premier</translation>
    </message>
    <message>
        <source>--%1 needs --layers.</source>
        <translation>--%1 demande --layers.</translation>
    </message>
    <message>
        <source>Measures the error of each layer of B, and tells its own from what it inherits.</source>
        <translation>Mesure l’erreur de chaque couche de B, et distingue la sienne de celle dont elle hérite.</translation>
    </message>
    <message>
        <source>With --layers: the level of the runtime&apos;s optimizer for B.</source>
        <translation>Avec --layers : le niveau de l’optimiseur du runtime pour B.</translation>
    </message>
    <message>
        <source>With --layers: the execution provider for B.</source>
        <translation>Avec --layers : le fournisseur d’exécution pour B.</translation>
    </message>
    <message>
        <source>With --layers: the ONNX Runtime for B.</source>
        <translation>Avec --layers : l’ONNX Runtime pour B.</translation>
    </message>
    <message>
        <source>Fits the graph to a slide of 16:9, in the direction that suits it.</source>
        <translation>Ajuste le graphe à une diapositive 16:9, dans le sens qui lui convient.</translation>
    </message>
    <message>
        <source>Write the optimized graph, and open it</source>
        <translation>Écrire le graphe optimisé, et l’ouvrir</translation>
    </message>
    <message>
        <source>The optimized graph was not written</source>
        <translation>Le graphe optimisé n’a pas été écrit</translation>
    </message>
    <message>
        <source>Wrote %1. It may run only on a processor like this one.</source>
        <translation>%1 écrit. Il peut ne fonctionner que sur un processeur comme celui-ci.</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>&amp;Banc d’essai</translation>
    </message>
    <message>
        <source>&amp;Error by layer…</source>
        <translation>&amp;Erreur par couche…</translation>
    </message>
    <message>
        <source>Open the &amp;optimized graph…</source>
        <translation>Ouvrir le graphe &amp;optimisé…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>&amp;Quantifier…</translation>
    </message>
    <message>
        <source>Add &amp;preprocessing…</source>
        <translation>Ajouter le &amp;prétraitement…</translation>
    </message>
    <message>
        <source>Add the &amp;top classes…</source>
        <translation>Ajouter les meilleures &amp;classes…</translation>
    </message>
    <message>
        <source>Export the view as a slide</source>
        <translation>Exporter la vue en diapositive</translation>
    </message>
    <message>
        <source>Se&amp;lect all of this operator</source>
        <translation>Sélectionner tous ceux de cet opérateur</translation>
    </message>
    <message>
        <source>Repeat in e&amp;very identical block</source>
        <translation>Répéter dans chaque bloc identique</translation>
    </message>
    <message>
        <source>Remove the la&amp;yer</source>
        <translation>Retirer la couche</translation>
    </message>
    <message>
        <source>Replace this pattern every&amp;where…</source>
        <translation>Remplacer ce motif partout…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>En&amp;traîner</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>Déplo&amp;yer</translation>
    </message>
    <message>
        <source>Export the view as a slide…</source>
        <translation>Exporter la vue en diapositive…</translation>
    </message>
    <message>
        <source>Add an e&amp;xplanation…</source>
        <translation>Ajouter une e&amp;xplication…</translation>
    </message>
    <message>
        <source>Select &amp;all matches</source>
        <translation>Sélectionner tous les résultats</translation>
    </message>
    <message>
        <source>&amp;Backpropagation</source>
        <translation>Rétropropagation</translation>
    </message>
    <message>
        <source>&amp;Where did this number come from?</source>
        <translation>D’où vient ce nombre ?</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>Et si on le désactivait ?</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that round and restore values</source>
        <translation>
            <numerusform>%n nœud qui arrondit et rétablit des valeurs</numerusform>
            <numerusform>%n nœuds qui arrondissent et rétablissent des valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantification</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>Valeur : %1</translation>
    </message>
    <message>
        <source>Gradient: %1</source>
        <translation>Gradient : %1</translation>
    </message>
    <message>
        <source>Its receptive field is the whole picture.</source>
        <translation>Son champ récepteur est l’image entière.</translation>
    </message>
    <message>
        <source>Its receptive field is %1 × %2 pixels.</source>
        <translation>Son champ récepteur fait %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>le texte « %1 »</translation>
    </message>
    <message>
        <source>No input can change it.</source>
        <translation>Aucune entrée ne peut le changer.</translation>
    </message>
    <message>
        <source>Its receptive field: %1.</source>
        <translation>Son champ récepteur : %1.</translation>
    </message>
    <message>
        <source>%1 of %2 changed, some from or to NaN or infinity.</source>
        <translation>%1 sur %2 ont changé, certains depuis ou vers NaN ou l’infini.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes from %2 to %3.</source>
        <translation>« %1 » passe de %2 à %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes by %2 % of its size.</source>
        <translation>« %1 » change de %2 % de sa grandeur.</translation>
    </message>
    <message>
        <source>Each part&apos;s share of the score. The shares add up to %1, and the score differs by %2 from that of an all-zero input.</source>
        <translation>La part de chaque élément dans le score. Les parts totalisent %1, et le score diffère de %2 de celui d’une entrée nulle.</translation>
    </message>
    <message>
        <source>set to 0</source>
        <translation>mis à 0</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>sauté</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 channels or heads, so there is no number %3.</source>
        <translation>« %1 » a %2 canaux ou têtes, il n’y a donc pas de numéro %3.</translation>
    </message>
    <message>
        <source>There is no overlay &apos;%1&apos;. %2</source>
        <translation>Il n’y a pas de calque « %1 ». %2</translation>
    </message>
    <message>
        <source>A lesson&apos;s step cannot read a file.</source>
        <translation>Une étape de leçon ne peut pas lire de fichier.</translation>
    </message>
    <message>
        <source>%1 is no action.</source>
        <translation>%1 n’est pas une action.</translation>
    </message>
    <message>
        <source>There are no points &apos;%1&apos;. %2</source>
        <translation>Il n’y a pas de points « %1 ». %2</translation>
    </message>
    <message>
        <source>That is not yet what the step asks for.</source>
        <translation>Ce n’est pas encore ce que l’étape demande.</translation>
    </message>
    <message>
        <source>That is the value. Click the node that gives it.</source>
        <translation>C’est la valeur. Cliquez sur le nœud qui la donne.</translation>
    </message>
    <message>
        <source>That is the node. Click the edge that leaves it.</source>
        <translation>C’est le nœud. Cliquez sur l’arête qui en sort.</translation>
    </message>
    <message>
        <source>Input %1 of %2 should be &apos;%3&apos;.</source>
        <translation>L’entrée %1 de %2 devrait être « %3 ».</translation>
    </message>
    <message>
        <source>%1 of %2 should be %3.</source>
        <translation>%1 de %2 devrait valoir %3.</translation>
    </message>
    <message>
        <source>There is no %1 node yet.</source>
        <translation>Il n’y a pas encore de nœud %1.</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos; yet.</source>
        <translation>Le modèle n’a pas encore de valeur « %1 ».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and should be %3.</source>
        <translation>« %1 » est %2, et devrait être %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, where the step expects %3.</source>
        <translation>« %1 » contient %2, alors que l’étape attend %3.</translation>
    </message>
    <message>
        <source>The model has an error, which the Run panel names.</source>
        <translation>Le modèle a une erreur, que le panneau Exécution indique.</translation>
    </message>
    <message>
        <source>This is &apos;%1&apos;. Press Main graph above it to go back.</source>
        <translation>Ceci est « %1 ». Appuyez sur Graphe principal au-dessus pour revenir.</translation>
    </message>
    <message>
        <source>You have pinned &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>Vous avez épinglé « %1 », et non « %2 ».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 penalty yet.</source>
        <translation>« %1 » n’a pas encore de pénalité %2.</translation>
    </message>
    <message>
        <source>The %1 coefficient is %2, and should be %3.</source>
        <translation>Le coefficient %1 vaut %2, et devrait valoir %3.</translation>
    </message>
    <message>
        <source>The opset is %1, and should be %2.</source>
        <translation>L’opset est %1, et devrait être %2.</translation>
    </message>
    <message>
        <source>That is another overlay.</source>
        <translation>C’est un autre calque.</translation>
    </message>
    <message>
        <source>This is sample %1, and the step asks for %2.</source>
        <translation>C’est l’échantillon %1, et l’étape demande le %2.</translation>
    </message>
    <message>
        <source>This explains &apos;%1&apos;. The step asks for another class.</source>
        <translation>Ceci explique « %1 ». L’étape demande une autre classe.</translation>
    </message>
    <message>
        <source>This is a number of &apos;%1&apos;, and the step asks for &apos;%2&apos;.</source>
        <translation>C’est un nombre de « %1 », et l’étape demande « %2 ».</translation>
    </message>
    <message>
        <source>You have switched off &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>Vous avez désactivé « %1 », et non « %2 ».</translation>
    </message>
    <message>
        <source>Now choose number %1 beside it, under What if.</source>
        <translation>Choisissez maintenant le numéro %1 à côté, sous Et si.</translation>
    </message>
    <message>
        <source>The picture is still painted over. Close What if first.</source>
        <translation>L’image est encore peinte. Fermez d’abord Et si.</translation>
    </message>
    <message>
        <source>The model still sees &apos;%1&apos;.</source>
        <translation>Le modèle voit encore « %1 ».</translation>
    </message>
    <message>
        <source>You have selected %1. Look for what is lit.</source>
        <translation>Vous avez sélectionné %1. Cherchez ce qui est éclairé.</translation>
    </message>
    <message>
        <source>You have selected &apos;%1&apos;. Look for what is lit.</source>
        <translation>Vous avez sélectionné « %1 ». Cherchez ce qui est éclairé.</translation>
    </message>
    <message>
        <source>Look for what is lit.</source>
        <translation>Cherchez ce qui est éclairé.</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>Le nombre d’exécutions doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message numerus="yes">
        <source>Compared %n value(s).</source>
        <translation>
            <numerusform>%n valeur comparée.</numerusform>
            <numerusform>%n valeurs comparées.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer differs by more than rounding.</source>
        <translation>Aucune couche ne diffère de plus qu’un arrondi.</translation>
    </message>
    <message>
        <source>The largest own error is that of %1, with %2.</source>
        <translation>La plus grande erreur propre est celle de %1, avec %2.</translation>
    </message>
    <message>
        <source>The two models share no values, so their layers cannot be compared.</source>
        <translation>Les deux modèles n’ont aucune valeur en commun, leurs couches ne peuvent donc pas être comparées.</translation>
    </message>
    <message>
        <source>It took %1 of the %2 samples.</source>
        <translation>%1 des %2 échantillons ont servi.</translation>
    </message>
    <message>
        <source>%1 products add up to %2.</source>
        <translation>%1 produits totalisent %2.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>With the bias: %1</source>
        <translation>Avec le biais : %1</translation>
    </message>
    <message>
        <source>%1 elements add up to %2.</source>
        <translation>%1 éléments totalisent %2.</translation>
    </message>
    <message>
        <source>The largest of %1 elements is %2.</source>
        <translation>Le plus grand de %1 éléments est %2.</translation>
    </message>
    <message>
        <source>%1 of %2 elements is %3.</source>
        <translation>%1 de %2 éléments vaut %3.</translation>
    </message>
    <message>
        <source>All %1 terms add up to %2.</source>
        <translation>Les %1 termes totalisent %2.</translation>
    </message>
    <message>
        <source>The mean is %1, and the standard deviation %2.</source>
        <translation>La moyenne est %1, et l’écart type %2.</translation>
    </message>
    <message>
        <source>The root of the mean square is %1.</source>
        <translation>La racine de la moyenne des carrés est %1.</translation>
    </message>
    <message>
        <source>The nearest %1 is %2.</source>
        <translation>Le %1 le plus proche est %2.</translation>
    </message>
    <message>
        <source>It is looked up at position %1.</source>
        <translation>Il est lu à la position %1.</translation>
    </message>
    <message>
        <source>It is padding.</source>
        <translation>C’est du remplissage.</translation>
    </message>
    <message>
        <source>It is copied, with no arithmetic.</source>
        <translation>Il est copié, sans calcul.</translation>
    </message>
    <message>
        <source>It is computed in a subgraph. Open that, and click its output.</source>
        <translation>Il est calculé dans un sous-graphe. Ouvrez-le, et cliquez sur sa sortie.</translation>
    </message>
    <message>
        <source>It is a size of &apos;%1&apos;.</source>
        <translation>C’est une taille de « %1 ».</translation>
    </message>
    <message>
        <source>Graft cannot follow one number through %1. These are the largest of its inputs.</source>
        <translation>Graft ne peut pas suivre un nombre à travers %1. Voici les plus grandes de ses entrées.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no numbers in this run.</source>
        <translation>« %1 » n’a pas de nombres dans cette exécution.</translation>
    </message>
    <message>
        <source>It is stored in the model.</source>
        <translation>Il est stocké dans le modèle.</translation>
    </message>
    <message>
        <source>It is an input.</source>
        <translation>C’est une entrée.</translation>
    </message>
    <message>
        <source>It comes from &apos;%1&apos;, which is no tensor or is too large.</source>
        <translation>Il vient de « %1 », qui n’est pas un tenseur ou est trop grand.</translation>
    </message>
    <message>
        <source>Its inputs are too large to follow.</source>
        <translation>Ses entrées sont trop grandes pour être suivies.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s) change it. A slope says by how much, for a small change.</source>
        <translation>
            <numerusform>%n élément le change. Une pente dit de combien, pour un petit changement.</numerusform>
            <numerusform>%n éléments le changent. Une pente dit de combien, pour un petit changement.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, et %2 de plus</translation>
    </message>
    <message>
        <source>No input has the shape of a picture. Name one with &apos;input&apos;.</source>
        <translation>Aucune entrée n’a la forme d’une image. Nommez-en une avec « input ».</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;.</source>
        <translation>Le modèle n’a pas d’entrée « %1 ».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 numbers, which does not fit the channels of %3.</source>
        <translation>« %1 » a %2 nombres, ce qui ne convient pas aux canaux de %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only a float input can be prepared.</source>
        <translation>« %1 » est %2, et seule une entrée flottante peut être préparée.</translation>
    </message>
    <message>
        <source>The scale and the standard deviation must not be 0.</source>
        <translation>L’échelle et l’écart type ne doivent pas valoir 0.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now takes %2.</source>
        <translation>« %1 » prend maintenant %2.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Add preprocessing</source>
        <translation>Ajouter le prétraitement</translation>
    </message>
    <message>
        <source>Lets the model compute (pixel × scale − mean) / std itself, from pictures as they are decoded.</source>
        <translation>Fait calculer (pixel × échelle − moyenne) / écart type par le modèle, à partir des images telles qu’elles sont décodées.</translation>
    </message>
    <message>
        <source>By default the one that takes pictures.</source>
        <translation>Par défaut, celle qui prend des images.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>For integers, it is 1/255 by default.</source>
        <translation>Pour des entiers, 1/255 par défaut.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>One number, or one for each channel.</source>
        <translation>Un nombre, ou un par canal.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no float score for each class.</source>
        <translation>« %1 » est %2, et n’a pas de score flottant par classe.</translation>
    </message>
    <message>
        <source>k must be from 1 to %1, the number of classes of &apos;%2&apos;.</source>
        <translation>k doit aller de 1 à %1, le nombre de classes de « %2 ».</translation>
    </message>
    <message>
        <source>A Sigmoid turns the scores into probabilities.</source>
        <translation>Un Sigmoid transforme les scores en probabilités.</translation>
    </message>
    <message>
        <source>A Softmax turns the scores into probabilities.</source>
        <translation>Un Softmax transforme les scores en probabilités.</translation>
    </message>
    <message>
        <source>Add the top %1 of %2</source>
        <translation>Ajouter les %1 meilleures de %2</translation>
    </message>
    <message>
        <source>Add the top classes</source>
        <translation>Ajouter les meilleures classes</translation>
    </message>
    <message>
        <source>Adds the outputs top_scores and top_indices, with the best classes first.</source>
        <translation>Ajoute les sorties top_scores et top_indices, les meilleures classes en premier.</translation>
    </message>
    <message>
        <source>The scores, with the classes on the last axis. By default the first such output.</source>
        <translation>Les scores, avec les classes sur le dernier axe. Par défaut, la première sortie de ce genre.</translation>
    </message>
    <message>
        <source>As probabilities</source>
        <translation>En probabilités</translation>
    </message>
    <message>
        <source>Adds a Softmax or a Sigmoid, unless the model has one.</source>
        <translation>Ajoute un Softmax ou un Sigmoid, sauf si le modèle en a un.</translation>
    </message>
    <message>
        <source>There are %1 values for the shape %2.</source>
        <translation>Il y a %1 valeurs pour la forme %2.</translation>
    </message>
    <message>
        <source>Give the weight a shape, or a list of values.</source>
        <translation>Donnez au poids une forme, ou une liste de valeurs.</translation>
    </message>
    <message>
        <source>Only a step in the main graph, and without a file, can be repeated.</source>
        <translation>Seule une étape dans le graphe principal, et sans fichier, peut être répétée.</translation>
    </message>
    <message>
        <source>The step edits nothing in a block that the model has several of.</source>
        <translation>L’étape ne modifie rien dans un bloc dont le modèle a plusieurs exemplaires.</translation>
    </message>
    <message>
        <source>%1, in %2 blocks</source>
        <translation>%1, dans %2 blocs</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n block(s).</source>
        <translation>
            <numerusform>%n bloc modifié.</numerusform>
            <numerusform>%n blocs modifiés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) have no such node, and were left out.</source>
        <translation>
            <numerusform>%n bloc n’a pas un tel nœud, et a été laissé de côté.</numerusform>
            <numerusform>%n blocs n’ont pas un tel nœud, et ont été laissés de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat in every identical block</source>
        <translation>Répéter dans chaque bloc identique</translation>
    </message>
    <message>
        <source>Applies a step that edits one block to all blocks like it.</source>
        <translation>Applique une étape qui modifie un bloc à tous les blocs semblables.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>A step as in a recipe, which names nodes or values of one block.</source>
        <translation>Une étape comme dans une recette, qui nomme des nœuds ou des valeurs d’un bloc.</translation>
    </message>
    <message>
        <source>A layer can be removed if it gives as many values as it takes, in the same shapes. These nodes give %1, and take %2 of such a shape.</source>
        <translation>Une couche peut être retirée si elle donne autant de valeurs qu’elle en prend, de mêmes formes. Ces nœuds en donnent %1, et en prennent %2 d’une telle forme.</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>Retirer une couche</translation>
    </message>
    <message>
        <source>Removed %1, and renumbered the later caches. A configuration file that counts the layers needs the same change.</source>
        <translation>%1 retirés, et les caches suivants renumérotés. Un fichier de configuration qui compte les couches demande le même changement.</translation>
    </message>
    <message>
        <source>Takes a layer out of a stack, along with its weights and its cache.</source>
        <translation>Retire une couche d’une pile, avec ses poids et son cache.</translation>
    </message>
    <message>
        <source>A pattern has up to %1 nodes without subgraphs, and gives one value. These give %2.</source>
        <translation>Un motif a jusqu’à %1 nœuds sans sous-graphes, et donne une valeur. Ceux-ci en donnent %2.</translation>
    </message>
    <message>
        <source>The pattern reads %1, which is more than %2 takes. Choose among them with &apos;inputs&apos;.</source>
        <translation>Le motif lit %1, soit plus que ce que prend %2. Choisissez parmi elles avec « inputs ».</translation>
    </message>
    <message>
        <source>The pattern does not read &apos;%1&apos;. It reads %2.</source>
        <translation>Le motif ne lit pas « %1 ». Il lit %2.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>Remplacé à %n endroit.</numerusform>
            <numerusform>Remplacé à %n endroits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace a pattern by %1</source>
        <translation>Remplacer un motif par %1</translation>
    </message>
    <message>
        <source>Replace a pattern</source>
        <translation>Remplacer un motif</translation>
    </message>
    <message>
        <source>Replaces the chosen nodes by one node, and does the same wherever nodes are connected alike.</source>
        <translation>Remplace les nœuds choisis par un seul, et fait de même partout où des nœuds sont reliés pareillement.</translation>
    </message>
    <message>
        <source>The pattern&apos;s inputs that the new node reads; all of them by default.</source>
        <translation>Les entrées du motif que lit le nouveau nœud ; toutes par défaut.</translation>
    </message>
    <message>
        <source>The model does not run on the data: %1</source>
        <translation>Le modèle ne s’exécute pas sur les données : %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds NaN or infinity on the data. Exclude the layers around it.</source>
        <translation>« %1 » contient NaN ou l’infini sur les données. Excluez les couches qui l’entourent.</translation>
    </message>
    <message>
        <source>It is in a subgraph or a function. Use keep-branch or inline-functions first.</source>
        <translation>Il est dans un sous-graphe ou une fonction. Utilisez d’abord keep-branch ou inline-functions.</translation>
    </message>
    <message>
        <source>Graft has no integer form of this operator, so it stays as it is.</source>
        <translation>Graft n’a pas de forme entière de cet opérateur, il reste donc tel quel.</translation>
    </message>
    <message>
        <source>A convolution gains only from the static mode.</source>
        <translation>Une convolution ne gagne qu’avec le mode statique.</translation>
    </message>
    <message>
        <source>Its second input is no stored float32 matrix or kernel.</source>
        <translation>Sa seconde entrée n’est pas une matrice ou un noyau float32 stocké.</translation>
    </message>
    <message>
        <source>It transposes or scales its data.</source>
        <translation>Il transpose ou met à l’échelle ses données.</translation>
    </message>
    <message>
        <source>It cannot be fused into the layer before it.</source>
        <translation>Il ne peut pas être fusionné avec la couche qui le précède.</translation>
    </message>
    <message>
        <source>The model has no layer that could be quantized. %1</source>
        <translation>Le modèle n’a aucune couche quantifiable. %1</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>Calibré sur %n échantillon.</numerusform>
            <numerusform>Calibré sur %n échantillons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantize to int8, static</source>
        <translation>Quantifier en int8, statique</translation>
    </message>
    <message>
        <source>Quantize to int8, dynamic</source>
        <translation>Quantifier en int8, dynamique</translation>
    </message>
    <message>
        <source>Left in float, since their own SQNR is below %1: %2.</source>
        <translation>Laissés en flottant, car leur SQNR propre est sous %1 : %2.</translation>
    </message>
    <message>
        <source>The model is quantized already.</source>
        <translation>Le modèle est déjà quantifié.</translation>
    </message>
    <message>
        <source>Calibrating needs at least one sample.</source>
        <translation>La calibration demande au moins un échantillon.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Static needs data. By default, transformers get dynamic, and other models static.</source>
        <translation>Le statique demande des données. Par défaut, les transformeurs sont en dynamique, et les autres modèles en statique.</translation>
    </message>
    <message>
        <source>What an earlier run of this step has measured.</source>
        <translation>Ce qu’une exécution antérieure de cette étape a mesuré.</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>Quantifier</translation>
    </message>
    <message>
        <source>Makes the layers compute in 8-bit integers, and leaves the sensitive ones in float.</source>
        <translation>Fait calculer les couches en entiers de 8 bits, et laisse les plus sensibles en flottant.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Nodes that stay in float.</source>
        <translation>Les nœuds qui restent en flottant.</translation>
    </message>
    <message>
        <source>Least SQNR</source>
        <translation>SQNR minimal</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is below so many dB stays in float. 0 quantizes all.</source>
        <translation>Une couche dont le SQNR propre est sous autant de dB reste en flottant. 0 les quantifie toutes.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>The most samples to calibrate on.</source>
        <translation>Le nombre maximal d’échantillons de calibration.</translation>
    </message>
    <message>
        <source>The weight of &apos;%1&apos; holds NaN or infinity.</source>
        <translation>Le poids de « %1 » contient NaN ou l’infini.</translation>
    </message>
    <message>
        <source>The calibration has no range for &apos;%1&apos;.</source>
        <translation>La calibration n’a pas de plage pour « %1 ».</translation>
    </message>
    <message numerus="yes">
        <source>Moved Transposes through %n run(s) of element-wise nodes.</source>
        <translation>
            <numerusform>Transpose déplacés à travers %n suite de nœuds élément par élément.</numerusform>
            <numerusform>Transpose déplacés à travers %n suites de nœuds élément par élément.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Transposes</source>
        <translation>Déplacer les Transpose</translation>
    </message>
    <message>
        <source>Moves Transposes through element-wise nodes, where they then cancel.</source>
        <translation>Déplace les Transpose à travers les nœuds élément par élément, là où ils s’annulent ensuite.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no node.</source>
        <translation>Le motif « %1 » ne correspond à aucun nœud.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no value that this option can take.</source>
        <translation>Le motif « %1 » ne correspond à aucune valeur que cette option accepte.</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes one name, and %2 stands for %3.</source>
        <translation>L’option « %1 » prend un seul nom, et %2 en désigne %3.</translation>
    </message>
    <message>
        <source>A network has at most %1 hidden layers, and each layer 1 to %2 neurons.</source>
        <translation>Un réseau a au plus %1 couches cachées, et chaque couche de 1 à %2 neurones.</translation>
    </message>
    <message>
        <source>New network: %1</source>
        <translation>Nouveau réseau : %1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>The operator after each hidden layer.</source>
        <translation>L’opérateur après chaque couche cachée.</translation>
    </message>
    <message>
        <source>New network</source>
        <translation>Nouveau réseau</translation>
    </message>
    <message>
        <source>Replaces the model by an untrained classifier of dense layers, with a cross-entropy loss.</source>
        <translation>Remplace le modèle par un classifieur non entraîné à couches denses, avec une perte d’entropie croisée.</translation>
    </message>
    <message>
        <source>The neurons of each hidden layer.</source>
        <translation>Les neurones de chaque couche cachée.</translation>
    </message>
    <message>
        <source>The number of columns.</source>
        <translation>Le nombre de colonnes.</translation>
    </message>
    <message>
        <source>The number of classes.</source>
        <translation>Le nombre de classes.</translation>
    </message>
    <message>
        <source>The coefficient of a penalty on each matrix.</source>
        <translation>Le coefficient d’une pénalité sur chaque matrice.</translation>
    </message>
    <message>
        <source>Another seed gives other weights.</source>
        <translation>Une autre graine donne d’autres poids.</translation>
    </message>
    <message>
        <source>No gradient passes the %1 node &apos;%2&apos;. %3</source>
        <translation>Aucun gradient ne traverse le nœud %1 « %2 ». %3</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>Le modèle n’a pas de sortie flottante.</translation>
    </message>
    <message>
        <source>The playground needs a model with one input of two columns.</source>
        <translation>Le bac à sable demande un modèle à une entrée de deux colonnes.</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n held-out row(s)</source>
        <translation>
            <numerusform>Moyenne de %n ligne réservée</numerusform>
            <numerusform>Moyenne de %n lignes réservées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n training row(s)</source>
        <translation>
            <numerusform>Moyenne de %n ligne d’entraînement</numerusform>
            <numerusform>Moyenne de %n lignes d’entraînement</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png or .pdf.</source>
        <translation>Le nom %1 doit finir par .svg, .png ou .pdf.</translation>
    </message>
    <message>
        <source>Its text is small for a slide. Fold the graph, let it flow horizontally, or show a part of it.</source>
        <translation>Son texte est petit pour une diapositive. Repliez le graphe, mettez-le à l’horizontale, ou montrez-en une partie.</translation>
    </message>
    <message>
        <source>%1, stays float</source>
        <translation>%1, reste flottant</translation>
    </message>
    <message>
        <source>stays float</source>
        <translation>reste flottant</translation>
    </message>
    <message>
        <source>Own error, as SQNR</source>
        <translation>Erreur propre, en SQNR</translation>
    </message>
    <message>
        <source>That is about as fast as before.</source>
        <translation>C’est à peu près aussi rapide qu’avant.</translation>
    </message>
    <message>
        <source>That is %1 times as fast as before.</source>
        <translation>C’est %1 fois plus rapide qu’avant.</translation>
    </message>
    <message>
        <source>That is %1 times as long as before.</source>
        <translation>C’est %1 fois plus long qu’avant.</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>plusieurs valeurs</translation>
    </message>
    <message>
        <source>The models cannot run on the same inputs. &apos;%1&apos; of the first gets %2, and &apos;%3&apos; of the second takes %4.</source>
        <translation>Les modèles ne peuvent pas s’exécuter sur les mêmes entrées. « %1 » du premier reçoit %2, et « %3 » du second prend %4.</translation>
    </message>
    <message>
        <source>The largest own error is that of %1. Its part &apos;%2&apos; has only %3, which the much larger numbers beside it hide in the total.</source>
        <translation>La plus grande erreur propre est celle de %1. Sa partie « %2 » n’a que %3, ce que les nombres bien plus grands à côté masquent dans le total.</translation>
    </message>
    <message>
        <source>Values by name, such as {&quot;axis&quot;: 1}.</source>
        <translation>Les valeurs par nom, par exemple {&quot;axis&quot;: 1}.</translation>
    </message>
    <message>
        <source>The order of the new input&apos;s axes.</source>
        <translation>L’ordre des axes de la nouvelle entrée.</translation>
    </message>
    <message>
        <source>The type of the new input&apos;s elements.</source>
        <translation>Le type des éléments de la nouvelle entrée.</translation>
    </message>
    <message>
        <source>The number of classes to give; 5 by default.</source>
        <translation>Le nombre de classes à donner ; 5 par défaut.</translation>
    </message>
    <message>
        <source>List of values</source>
        <translation>Liste de valeurs</translation>
    </message>
    <message>
        <source>Such as 1, -1, 4. It takes the place of the filling, and sets the length.</source>
        <translation>Par exemple 1, -1, 4. Elle remplace le remplissage, et fixe la longueur.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2, or use the domain com.microsoft.</source>
        <translation>L’opset du modèle n’a pas d’opérateur « %1 ». Convertissez le modèle à l’opset %2, ou utilisez le domaine com.microsoft.</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2.</source>
        <translation>L’opset du modèle n’a pas d’opérateur « %1 ». Convertissez le modèle à l’opset %2.</translation>
    </message>
    <message numerus="yes">
        <source>The weights of %n layer(s) become int8, and the model goes from %1 to %2.</source>
        <translation>
            <numerusform>Les poids de %n couche passent en int8, et le modèle de %1 à %2.</numerusform>
            <numerusform>Les poids de %n couches passent en int8, et le modèle de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating needs real data, and %1 would be generated noise. Choose samples like those that the model will get in use.</source>
        <translation>La calibration demande de vraies données, et %1 serait du bruit généré. Choisissez des échantillons semblables à ceux que le modèle recevra.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>graft::TrainForm</name>
    <message>
        <source>From random weights</source>
        <translation>Poids aléatoires</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Inverse scaling</source>
        <translation>Décroissance inverse</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimale</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % des lignes</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimiseur</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Époques</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Taille de lot</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1&#xa0;: &apos;%2&apos; n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>where training starts</comment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>Données de validation</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Décroissance</translation>
    </message>
    <message>
        <source>Clip the norm at</source>
        <translation>Norme max.</translation>
    </message>
    <message>
        <source>Validate on</source>
        <translation>Valider sur</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>A short trial chooses it, unless you set the learning rate. Then it is SGD.</source>
        <translation>Un bref essai le choisit, sauf si vous fixez le taux. C&apos;est alors SGD.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Halve on a plateau</source>
        <translation>Moitié sur un palier</translation>
    </message>
    <message>
        <source>The best epoch</source>
        <translation>La meilleure époque</translation>
    </message>
    <message>
        <source>The last epoch</source>
        <translation>La dernière époque</translation>
    </message>
    <message>
        <source>Found by a short trial</source>
        <translation>Par un bref essai</translation>
    </message>
    <message>
        <source>0, or 0.01 for AdamW</source>
        <translation>0, ou 0.01 pour AdamW</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>A share of the rows</source>
        <translation>Une part des lignes</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pas</translation>
    </message>
    <message>
        <source>Automatic stops when the loss no longer falls.</source>
        <translation>En automatique, il s&apos;arrête quand la perte ne baisse plus.</translation>
    </message>
</context>
<context>
    <name>graft::TrainPanel</name>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Keep the weights</source>
        <translation>Garder les poids</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Courbes d’entraînement</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>Données…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modèles ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>Reading the data, and building the gradients…</source>
        <translation>Lecture des données et construction des gradients…</translation>
    </message>
    <message>
        <source>Validation: %1.</source>
        <translation>Validation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>Poids…</translation>
    </message>
    <message>
        <source>The model has these weights now.</source>
        <translation>Le modèle a maintenant ces poids.</translation>
    </message>
    <message>
        <source>Keep the last weights anyway</source>
        <translation>Garder quand même les derniers poids</translation>
    </message>
    <message>
        <source>Press Data… to choose the training data.</source>
        <translation>Appuyez sur Données… pour choisir les données d’entraînement.</translation>
    </message>
    <message>
        <source>Epoch %1, step %2: %3, on average while training.</source>
        <translation>Époque %1, étape %2 : %3, en moyenne pendant l’entraînement.</translation>
    </message>
    <message>
        <source>%1 % near 0</source>
        <translation>%1 % près de 0</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>Exporter le modèle…</translation>
    </message>
    <message>
        <source>Show the mistakes</source>
        <translation>Voir les erreurs</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Save a checkpoint…</source>
        <translation>Enregistrer un point de reprise…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint…</source>
        <translation>Repartir d&apos;un point de reprise…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint</source>
        <translation>Repartir d&apos;un point de reprise</translation>
    </message>
    <message>
        <source>Export one training step as a model…</source>
        <translation>Exporter un pas d&apos;entraînement comme modèle…</translation>
    </message>
    <message>
        <source>Writes the model without its loss, and with its class names and preprocessing inside</source>
        <translation>Écrit le modèle sans sa perte, avec ses noms de classes et son prétraitement</translation>
    </message>
    <message>
        <source>Ended in epoch %1, at step %2.</source>
        <translation>Terminé à l’époque %1, à l’étape %2.</translation>
    </message>
    <message>
        <source>At least %1 left. Memory: %2.</source>
        <translation>Encore au moins %1. Mémoire : %2.</translation>
    </message>
    <message>
        <source>About %1 left. Memory: %2.</source>
        <translation>Encore environ %1. Mémoire : %2.</translation>
    </message>
</context>
<context>
    <name>graft::TrainableDialog</name>
    <message>
        <source>Trainable tensors</source>
        <translation>Ce qui est entraîné</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>Cocher tous les affichés</translation>
    </message>
    <message>
        <source>Deselect all shown</source>
        <translation>Décocher tous les affichés</translation>
    </message>
    <message>
        <source>Graft trains the weights, and leaves constants, masks and tables as they are. Your choices are saved with the model.</source>
        <translation>Graft entraîne les poids, et laisse les constantes, les masques et les tables tels quels. Vos choix sont enregistrés avec le modèle.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tenseur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle selon Graft</translation>
    </message>
    <message>
        <source>Filter by name or block, with wildcards</source>
        <translation>Filtrer par nom ou bloc, avec jokers</translation>
    </message>
</context>
<context>
    <name>graft::TrainingRun</name>
    <message>
        <source>Weights were edited during the training, so the model was reset to the version that was trained. Undo restores your edits.</source>
        <translation>Des poids ont été modifiés pendant leur entraînement, le modèle est donc revenu à l’état de l’entraînement. Annuler rétablit les modifications.</translation>
    </message>
</context>
<context>
    <name>graft::ValueDetails</name>
    <message>
        <source>Pin this value to watch it across edits</source>
        <translation>Épingler, pour la suivre au fil des modifications</translation>
    </message>
    <message>
        <source>Show all elements</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>D’où vient ce nombre ?</translation>
    </message>
</context>
<context>
    <name>graft::ValueWindow</name>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The keys, in order: %1</source>
        <translation>Les clés, dans l’ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>Archive NumPy (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>Tableau NumPy (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>Valeur ONNX (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Table (*.csv)</translation>
    </message>
    <message>
        <source>Export the value</source>
        <translation>Exporter la valeur</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Fichier écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>Les valeurs n’ont pas été exportées</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canaux</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>Et si on le désactivait ?</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>D’où vient ce nombre ?</translation>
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
        <translation>Explorez un modèle ONNX, greffez-y une perte ou une réécriture, et voyez ce qu’il calcule.</translation>
    </message>
    <message>
        <source>or drop a file on this window</source>
        <translation>ou déposez un fichier sur cette fenêtre</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Ouvrir un modèle…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Nouveau modèle</translation>
    </message>
    <message>
        <source>New to Graft? Start with the tutorial</source>
        <translation>Vous découvrez Graft ? Commencez par le tutoriel</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>Lire le manuel</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>Watch a small network learn to part two colors.</source>
        <translation>Un petit réseau apprend à séparer deux couleurs.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfView</name>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Painted over</source>
        <translation>Peint</translation>
    </message>
    <message>
        <source>Back to the model as it is</source>
        <translation>Revenir au modèle tel qu’il est</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>What is switched off</source>
        <translation>Ce qui est désactivé</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation>Le réactiver</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>Exécutez d’abord le modèle.</translation>
    </message>
</context>
<context>
    <name>graft::WireDragger</name>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>Cela créerait un cycle&#xa0;: &apos;%1&apos; dépend de ce nœud.</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>En faire une sortie</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Nodes, values, initializers and opsets</source>
        <translation>Nœuds, valeurs, initialiseurs et opsets</translation>
    </message>
    <message>
        <source>What an ONNX graph is made of.</source>
        <translation>De quoi est fait un graphe ONNX.</translation>
    </message>
    <message>
        <source>An ONNX model is a graph that says what to compute. Each card is a **node**: one use of an operator. This graph computes y = Relu(x·W + b).</source>
        <translation>Un modèle ONNX est un graphe qui dit quoi calculer. Chaque carte est un **nœud**&#xa0;: une utilisation d’un opérateur. Ce graphe calcule y = Relu(x·W + b).</translation>
    </message>
    <message>
        <source>Click the MatMul node.</source>
        <translation>Cliquez sur le nœud MatMul.</translation>
    </message>
    <message>
        <source>The Inspector lists what the node reads and gives. The Documentation tab beside it has the operator&apos;s definition.</source>
        <translation>L’Inspecteur liste ce que le nœud lit et produit. L’onglet Documentation, à côté, donne la définition de l’opérateur.</translation>
    </message>
    <message>
        <source>Nodes are joined by names alone: one node gives a **value** a name, and others read that name. An edge is such a value, labeled with its shape.</source>
        <translation>Les nœuds ne sont reliés que par des noms&#xa0;: un nœud donne un nom à une **valeur**, et d’autres lisent ce nom. Une arête est une telle valeur, annotée de sa forme.</translation>
    </message>
    <message>
        <source>Click the edge from MatMul to Add.</source>
        <translation>Cliquez sur l’arête qui va de MatMul à Add.</translation>
    </message>
    <message>
        <source>An **input** comes from the caller at each run. An **initializer** is a value stored in the file, such as a trained weight. It is drawn as a row of the node that reads it.</source>
        <translation>Une **entrée** est fournie par l’appelant à chaque exécution. Un **initialiseur** est une valeur stockée dans le fichier, comme un poids entraîné. Il apparaît comme une ligne du nœud qui le lit.</translation>
    </message>
    <message>
        <source>Double-click the row of b, and change its first number to 10. Then close its window.</source>
        <translation>Double-cliquez sur la ligne de b, et remplacez son premier nombre par 10. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>A runtime computes each node once the values that it reads are there. You can watch that, node by node.</source>
        <translation>Un moteur d’exécution calcule chaque nœud dès que les valeurs qu’il lit sont disponibles. Vous pouvez l’observer, nœud par nœud.</translation>
    </message>
    <message>
        <source>Press F8 until you reach Relu.</source>
        <translation>Appuyez sur F8 jusqu’à atteindre Relu.</translation>
    </message>
    <message>
        <source>Operators change over time. A model imports an **opset**: a version number that fixes what each operator means. This model uses opset 21 of the standard domain, ai.onnx.</source>
        <translation>Les opérateurs évoluent. Un modèle importe un **opset**&#xa0;: un numéro de version qui fixe le sens de chaque opérateur. Ce modèle utilise l’opset 21 du domaine standard, ai.onnx.</translation>
    </message>
    <message>
        <source>It is still valid, because these three operators mean the same in both. Where one has changed, the nodes need converting as well.</source>
        <translation>Il reste valide, car ces trois opérateurs ont le même sens dans les deux. Quand l’un d’eux a changé, il faut aussi convertir les nœuds.</translation>
    </message>
    <message>
        <source>Build a ConvTranspose</source>
        <translation>Construire un ConvTranspose</translation>
    </message>
    <message>
        <source>Build a node from scratch, and fix a bias of the wrong type.</source>
        <translation>Construisez un nœud de zéro, et corrigez un biais du mauvais type.</translation>
    </message>
    <message>
        <source>This graph has an input, two weights and no node yet. ConvTranspose enlarges an image: each pixel stamps a copy of the kernel, scaled by its value, onto the result.</source>
        <translation>Ce graphe a une entrée, deux poids et encore aucun nœud. ConvTranspose agrandit une image&#xa0;: chaque pixel imprime sur le résultat une copie du noyau, multipliée par sa valeur.</translation>
    </message>
    <message>
        <source>Click X. Then double-click ConvTranspose in the Palette.</source>
        <translation>Cliquez sur X. Double-cliquez ensuite sur ConvTranspose dans la Palette.</translation>
    </message>
    <message>
        <source>The new node reads X. It is marked, because it needs its kernels too.</source>
        <translation>Le nouveau nœud lit X. Il est signalé, car il lui faut aussi ses noyaux.</translation>
    </message>
    <message>
        <source>W has the shape 1×2×3×3: one input channel, two output channels, and kernels of 3×3 ones.</source>
        <translation>W a la forme 1×2×3×3&#xa0;: un canal d’entrée, deux canaux de sortie et des noyaux 3×3 remplis de 1.</translation>
    </message>
    <message>
        <source>A run gives out only what the graph names as an output, and there is none yet.</source>
        <translation>Une exécution ne rend que ce que le graphe désigne comme sortie, et il n’y en a pas encore.</translation>
    </message>
    <message>
        <source>Any value can be made an output.</source>
        <translation>Toute valeur peut devenir une sortie.</translation>
    </message>
    <message>
        <source>Right-click the ConvTranspose node, and choose **Make it an output**.</source>
        <translation>Faites un clic droit sur le nœud ConvTranspose, et choisissez **En faire une sortie**.</translation>
    </message>
    <message>
        <source>The third input is optional: a bias, with one number for each output channel.</source>
        <translation>La troisième entrée est facultative&#xa0;: un biais, avec un nombre par canal de sortie.</translation>
    </message>
    <message>
        <source>Drag from the dot under B onto the node&apos;s input B.</source>
        <translation>Faites glisser le point sous B jusqu’à l’entrée B du nœud.</translation>
    </message>
    <message>
        <source>Now the model is not valid. Read the problem in the Run panel.</source>
        <translation>Le modèle n’est plus valide. Lisez le problème dans le panneau Exécution.</translation>
    </message>
    <message>
        <source>B is int64, as happens when NumPy is given [0, 100] without a type. ONNX never converts by itself: X, W and B must all have the same type.</source>
        <translation>B est en int64, comme lorsqu’on donne [0, 100] à NumPy sans préciser de type. ONNX ne convertit jamais de lui-même&#xa0;: X, W et B doivent tous avoir le même type.</translation>
    </message>
    <message>
        <source>Press **Cast mistyped initializers** in the Run panel.</source>
        <translation>Cliquez sur **Convertir les initialiseurs mal typés** dans le panneau Exécution.</translation>
    </message>
    <message>
        <source>The **strides** attribute sets how far apart the stamps land.</source>
        <translation>L’attribut **strides** règle l’espacement des empreintes.</translation>
    </message>
    <message>
        <source>Click the node, and set strides to 2, 2 in the Inspector.</source>
        <translation>Cliquez sur le nœud, et mettez strides à 2, 2 dans l’Inspecteur.</translation>
    </message>
    <message>
        <source>(3 − 1) × 2 + 3 = 7, and the output&apos;s declared shape has followed.</source>
        <translation>(3 − 1) × 2 + 3 = 7, et la forme déclarée de la sortie a suivi.</translation>
    </message>
    <message>
        <source>A loss, sample weights and penalties</source>
        <translation>Perte, poids des échantillons et pénalités</translation>
    </message>
    <message>
        <source>Make a model say how wrong it is.</source>
        <translation>Faites dire à un modèle à quel point il se trompe.</translation>
    </message>
    <message>
        <source>Click the output Y, press **Add loss…**, and accept the squared error.</source>
        <translation>Cliquez sur la sortie Y, puis sur **Ajouter une perte…**, et acceptez l’erreur quadratique.</translation>
    </message>
    <message>
        <source>So far every sample counts the same. To weigh them, the loss has to be built differently.</source>
        <translation>Jusqu’ici, tous les échantillons comptent autant. Pour les pondérer, il faut construire la perte autrement.</translation>
    </message>
    <message>
        <source>Undo the loss with Ctrl+Z.</source>
        <translation>Annulez la perte avec Ctrl+Z.</translation>
    </message>
    <message>
        <source>The model is exactly as it was.</source>
        <translation>Le modèle est exactement comme avant.</translation>
    </message>
    <message>
        <source>**Sample weights** are another input, with a factor for each sample. Here they are 1, 2 and 3.</source>
        <translation>Les **poids des échantillons** sont une autre entrée, avec un facteur par échantillon. Ici, ils valent 1, 2 et 3.</translation>
    </message>
    <message>
        <source>A **penalty** adds the size of the weights to the loss, so that training prefers small ones. **L2** adds β Σ w², and pulls hardest on large weights.</source>
        <translation>Une **pénalité** ajoute la grandeur des poids à la perte, pour que l’entraînement en préfère de petits. **L2** ajoute β Σ w², et tire le plus fort sur les grands poids.</translation>
    </message>
    <message>
        <source>Click the row of W, press **Add penalty…**, and accept the L2 coefficient.</source>
        <translation>Cliquez sur la ligne de W, puis sur **Ajouter une pénalité…**, et acceptez le coefficient L2.</translation>
    </message>
    <message>
        <source>**L1** adds α Σ |w|. It pulls as hard on a small weight as on a large one, so it drives some to exactly zero.</source>
        <translation>**L1** ajoute α Σ |w|. Elle tire aussi fort sur un petit poids que sur un grand, et en ramène donc certains exactement à zéro.</translation>
    </message>
    <message>
        <source>Add another penalty on W, with an L1 coefficient of 0.5.</source>
        <translation>Ajoutez une autre pénalité sur W, avec un coefficient L1 de 0.5.</translation>
    </message>
    <message>
        <source>Reductions and noop_with_empty_axes</source>
        <translation>Réductions et noop_with_empty_axes</translation>
    </message>
    <message>
        <source>Axes, keepdims, and a flag that does less than it says.</source>
        <translation>Les axes, keepdims, et une option qui en fait moins qu’elle ne le dit.</translation>
    </message>
    <message>
        <source>Click the output sums.</source>
        <translation>Cliquez sur la sortie sums.</translation>
    </message>
    <message>
        <source>The attribute **keepdims** is 1 unless it is set. That lets the result broadcast against x, as in x − mean.</source>
        <translation>L’attribut **keepdims** vaut 1 s’il n’est pas défini. Cela permet le broadcasting du résultat avec x, comme dans x − moyenne.</translation>
    </message>
    <message>
        <source>Click ReduceSum, and set keepdims to 0 in the Inspector.</source>
        <translation>Cliquez sur ReduceSum, et mettez keepdims à 0 dans l’Inspecteur.</translation>
    </message>
    <message>
        <source>The axis is gone: 2×1 became 2.</source>
        <translation>L’axe a disparu&#xa0;: 2×1 est devenu 2.</translation>
    </message>
    <message>
        <source>In newer opsets the axes are an input and not an attribute, so a graph can compute them.</source>
        <translation>Dans les opsets récents, les axes sont une entrée et non un attribut&#xa0;; un graphe peut donc les calculer.</translation>
    </message>
    <message>
        <source>Double-click the row of axes, and change the 1 to 0. Then close its window.</source>
        <translation>Double-cliquez sur la ligne axes, et remplacez le 1 par 0. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, and set noop_with_empty_axes to 1.</source>
        <translation>Cliquez sur ReduceSumSquare, et mettez noop_with_empty_axes à 1.</translation>
    </message>
    <message>
        <source>It gives x², and not x. Only the reducing is skipped; the operator&apos;s other steps still happen.</source>
        <translation>Il donne x², et non x. Seule la réduction est omise&#xa0;; les autres étapes de l’opérateur ont toujours lieu.</translation>
    </message>
    <message>
        <source>So such a node is no Identity, and a tool that removes it changes the model.</source>
        <translation>Un tel nœud n’est donc pas un Identity, et un outil qui le supprime modifie le modèle.</translation>
    </message>
    <message>
        <source>That is |x|. Likewise ReduceL2 gives |x|, ReduceLogSum log x, and ReduceLogSumExp x.</source>
        <translation>C’est |x|. De même, ReduceL2 donne |x|, ReduceLogSum log x, et ReduceLogSumExp x.</translation>
    </message>
    <message>
        <source>NCHW, NHWC and editing weights</source>
        <translation>NCHW, NHWC et modification des poids</translation>
    </message>
    <message>
        <source>Where an image keeps its channels.</source>
        <translation>Où une image range ses canaux.</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv takes images as **NCHW**: batch, channels, height, width. This one mixes red, green and blue into grey. Its input counts from 0 to 11.</source>
        <translation>Le Conv d’ONNX prend les images en **NCHW**&#xa0;: lot, canaux, hauteur, largeur. Celui-ci mélange le rouge, le vert et le bleu en gris. Son entrée compte de 0 à 11.</translation>
    </message>
    <message>
        <source>Click the input image.</source>
        <translation>Cliquez sur l’entrée image.</translation>
    </message>
    <message>
        <source>In NCHW each color is a plane of its own: 0 to 3 are red, 4 to 7 green, and 8 to 11 blue.</source>
        <translation>En NCHW, chaque couleur a son propre plan&#xa0;: 0 à 3 pour le rouge, 4 à 7 pour le vert, et 8 à 11 pour le bleu.</translation>
    </message>
    <message>
        <source>The weight has a factor for each color. With 1, 0, 0 the model shows what it takes for red.</source>
        <translation>Le poids a un facteur par couleur. Avec 1, 0, 0, le modèle montre ce qu’il prend pour du rouge.</translation>
    </message>
    <message>
        <source>Click the row of mix, choose **Weights ▸ Fill…**, and fill it with zeros.</source>
        <translation>Cliquez sur la ligne de mix, choisissez **Poids ▸ Remplir…**, et remplissez-le de zéros.</translation>
    </message>
    <message>
        <source>Now all of grey is 0.</source>
        <translation>Maintenant, grey vaut 0 partout.</translation>
    </message>
    <message>
        <source>A weight of Conv has the axes: output channel, input channel, height, width.</source>
        <translation>Un poids de Conv a pour axes&#xa0;: canal de sortie, canal d’entrée, hauteur, largeur.</translation>
    </message>
    <message>
        <source>Double-click the row of mix, and set its first number to 1. Then close its window.</source>
        <translation>Double-cliquez sur la ligne de mix, et mettez son premier nombre à 1. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>Cameras, OpenCV and TensorFlow keep a pixel&apos;s colors together: **NHWC**. Such data would run without any error, and give nonsense. A Reshape cannot fix that, since the elements have to move.</source>
        <translation>Les caméras, OpenCV et TensorFlow gardent ensemble les couleurs d’un pixel&#xa0;: **NHWC**. De telles données passeraient sans la moindre erreur, et donneraient n’importe quoi. Un Reshape n’y peut rien, car il faut déplacer les éléments.</translation>
    </message>
    <message>
        <source>Click image, choose **Graph ▸ Transpose the input or output…**, and accept 0, 2, 3, 1.</source>
        <translation>Cliquez sur image, choisissez **Graphe ▸ Transposer l’entrée ou la sortie…**, et acceptez 0, 2, 3, 1.</translation>
    </message>
    <message>
        <source>A Transpose now turns the caller&apos;s NHWC into the NCHW that Conv needs. The caller will want the result in the same layout.</source>
        <translation>Un Transpose change maintenant le NHWC de l’appelant en NCHW, dont Conv a besoin. L’appelant voudra le résultat dans la même disposition.</translation>
    </message>
    <message>
        <source>Transpose the output grey in the same way.</source>
        <translation>Transposez la sortie grey de la même façon.</translation>
    </message>
    <message>
        <source>Converters put such Transposes around every Conv, and then try to cancel those that meet.</source>
        <translation>Les convertisseurs placent de tels Transpose autour de chaque Conv, puis tentent d’annuler ceux qui se suivent.</translation>
    </message>
    <message>
        <source>Magnitude and phase, and back</source>
        <translation>Module et phase, aller et retour</translation>
    </message>
    <message>
        <source>A Fourier transform without complex numbers.</source>
        <translation>Une transformée de Fourier sans nombres complexes.</translation>
    </message>
    <message>
        <source>A spectrum is complex, and runtimes have no complex numbers. They need none: the real part is the signal times a matrix of cosines, and the imaginary part the signal times one of sines. The signal is [0, 1, 3, 2].</source>
        <translation>Un spectre est complexe, et les moteurs d’exécution n’ont pas de nombres complexes. Ils n’en ont pas besoin&#xa0;: la partie réelle est le signal multiplié par une matrice de cosinus, et la partie imaginaire, le signal multiplié par une matrice de sinus. Le signal est [0, 1, 3, 2].</translation>
    </message>
    <message>
        <source>Each pair (re, im) is a point. Its distance from zero is the **magnitude**, and its angle the **phase**. The model turns both back into the signal, or should.</source>
        <translation>Chaque paire (re, im) est un point. Sa distance à zéro est le **module**, et son angle la **phase**. Le modèle reconstitue le signal à partir des deux, du moins il le devrait.</translation>
    </message>
    <message>
        <source>Click the output restored, and pin it with Ctrl+P.</source>
        <translation>Cliquez sur la sortie restored, et épinglez-la avec Ctrl+P.</translation>
    </message>
    <message>
        <source>A pinned value stays in view across edits. This one is all NaN.</source>
        <translation>Une valeur épinglée reste visible au fil des modifications. Celle-ci ne contient que des NaN.</translation>
    </message>
    <message>
        <source>One NaN spoils everything that is computed from it, so the place to look is the first.</source>
        <translation>Un seul NaN contamine tout ce qui en est calculé&#xa0;; c’est donc le premier qu’il faut chercher.</translation>
    </message>
    <message>
        <source>Press **NaN** in the Run panel.</source>
        <translation>Cliquez sur **NaN** dans le panneau Exécution.</translation>
    </message>
    <message>
        <source>The third frequency is silent, and im / re is 0 / 0. Atan(im / re) has a second fault: it gives (−3, 1) the angle of (3, −1).</source>
        <translation>La troisième fréquence est muette, et im / re vaut 0 / 0. Atan(im / re) a un second défaut&#xa0;: il donne à (−3, 1) l’angle de (3, −1).</translation>
    </message>
    <message>
        <source>ONNX has no Atan2, so this model has a function for it. It never divides by zero, and it turns the angle by π where re is negative.</source>
        <translation>ONNX n’a pas d’Atan2&#xa0;; ce modèle a donc une fonction pour cela. Elle ne divise jamais par zéro, et tourne l’angle de π là où re est négatif.</translation>
    </message>
    <message>
        <source>Drag from the dot under Atan2 onto the input of the Identity node.</source>
        <translation>Faites glisser le point sous Atan2 jusqu’à l’entrée du nœud Identity.</translation>
    </message>
    <message>
        <source>Hypot, Atan2 and Inverse are **functions**: small graphs that are stored in the model, and used like operators.</source>
        <translation>Hypot, Atan2 et Inverse sont des **fonctions**&#xa0;: de petits graphes stockés dans le modèle, et utilisés comme des opérateurs.</translation>
    </message>
    <message>
        <source>Double-click Atan2 to look inside.</source>
        <translation>Double-cliquez sur Atan2 pour en voir l’intérieur.</translation>
    </message>
    <message>
        <source>Its edges show their values when clicked, as those outside do.</source>
        <translation>Ses arêtes montrent leurs valeurs quand on clique dessus, comme celles de l’extérieur.</translation>
    </message>
    <message>
        <source>If and Loop</source>
        <translation>If et Loop</translation>
    </message>
    <message>
        <source>Graphs inside nodes.</source>
        <translation>Des graphes dans des nœuds.</translation>
    </message>
    <message>
        <source>A graph has no cycles and no jumps. To repeat something, a **Loop** node holds a graph of its own, its **body**, and runs that again and again.</source>
        <translation>Un graphe n’a ni cycles ni sauts. Pour répéter quelque chose, un nœud **Loop** contient son propre graphe, son **corps**, et l’exécute encore et encore.</translation>
    </message>
    <message>
        <source>Click the row **body** of the Loop node.</source>
        <translation>Cliquez sur la ligne **body** du nœud Loop.</translation>
    </message>
    <message>
        <source>The body gets the number of the turn, a condition and the values carried over. It gives the condition and those values back.</source>
        <translation>Le corps reçoit le numéro de l’itération, une condition et les valeurs reportées. Il renvoie la condition et ces valeurs.</translation>
    </message>
    <message>
        <source>x = [0.5, 1] comes in as so_far. Whatever a turn gives out as doubled is the next turn&apos;s so_far.</source>
        <translation>x = [0.5, 1] entre sous le nom so_far. Ce qu’une itération produit dans doubled devient le so_far de la suivante.</translation>
    </message>
    <message>
        <source>Click the output doubled.</source>
        <translation>Cliquez sur la sortie doubled.</translation>
    </message>
    <message>
        <source>An **If** node holds two graphs, and runs one of them. Branches have no inputs: they read values from outside by name, which the dashed edges show.</source>
        <translation>Un nœud **If** contient deux graphes, et en exécute un. Les branches n’ont pas d’entrées&#xa0;: elles lisent les valeurs extérieures par leur nom, ce que montrent les arêtes en pointillés.</translation>
    </message>
    <message>
        <source>Go back with **Main graph** above the canvas, and click the row **then_branch** of the If node.</source>
        <translation>Revenez avec **Graphe principal**, au-dessus du canevas, et cliquez sur la ligne **then_branch** du nœud If.</translation>
    </message>
    <message>
        <source>This branch scales the vector down if its largest element is over 10.</source>
        <translation>Cette branche réduit l’échelle du vecteur si son plus grand élément dépasse 10.</translation>
    </message>
    <message>
        <source>Click the output shrunk.</source>
        <translation>Cliquez sur la sortie shrunk.</translation>
    </message>
    <message>
        <source>It has no value: the branch that is not taken is never computed. Where, unlike If, computes both sides.</source>
        <translation>Elle n’a pas de valeur&#xa0;: la branche qui n’est pas prise n’est jamais calculée. Where, contrairement à If, calcule les deux côtés.</translation>
    </message>
    <message>
        <source>A Loop ends after so many turns, or when its condition turns false.</source>
        <translation>Un Loop s’arrête après un nombre donné d’itérations, ou quand sa condition devient fausse.</translation>
    </message>
    <message>
        <source>Go back to the main graph, double-click the row of times, and make it 4.</source>
        <translation>Revenez au graphe principal, double-cliquez sur la ligne de times, et mettez-la à 4.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Rétropropagation</translation>
    </message>
    <message>
        <source>Double-click the row of w, and make it 0.8. Then close its window.</source>
        <translation>Double-cliquez sur la ligne de w, et mettez-la à 0.8. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>Ridge against Lasso</source>
        <translation>Ridge contre Lasso</translation>
    </message>
    <message>
        <source>L2 shrinks all weights, and L1 drops the weak ones.</source>
        <translation>L2 réduit tous les poids, et L1 élimine les plus faibles.</translation>
    </message>
    <message>
        <source>Four samples have three features. The labels are 3 times the first, plus 0.4 and 0.2 times the others: one strong cause and two weak ones.</source>
        <translation>Quatre échantillons ont trois caractéristiques. Les étiquettes valent 3 fois la première, plus 0.4 et 0.2 fois les autres&#xa0;: une cause forte et deux faibles.</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the squared error.</source>
        <translation>Cliquez sur **Ajouter une perte…**, et acceptez l’erreur quadratique.</translation>
    </message>
    <message>
        <source>**Ridge** adds β Σ w². Its pull fades as a weight nears 0.</source>
        <translation>**Ridge** ajoute β Σ w². Sa force faiblit à mesure qu’un poids approche de 0.</translation>
    </message>
    <message>
        <source>Click the row of W, and add a penalty with an L2 coefficient of 4.</source>
        <translation>Cliquez sur la ligne de W, et ajoutez une pénalité avec un coefficient L2 de 4.</translation>
    </message>
    <message>
        <source>The loss now has two terms, which pull against each other.</source>
        <translation>La perte a maintenant deux termes, qui tirent en sens contraire.</translation>
    </message>
    <message>
        <source>**Lasso** adds α Σ |w|. Its pull stays the same all the way to 0.</source>
        <translation>**Lasso** ajoute α Σ |w|. Sa force reste la même jusqu’à 0.</translation>
    </message>
    <message>
        <source>Undo twice. Then add a penalty on W with an L1 coefficient of 4, and an L2 coefficient of 0.</source>
        <translation>Annulez deux fois. Ajoutez ensuite une pénalité sur W avec un coefficient L1 de 4, et un coefficient L2 de 0.</translation>
    </message>
    <message>
        <source>Watch the histogram of W this time.</source>
        <translation>Cette fois, observez l’histogramme de W.</translation>
    </message>
    <message>
        <source>The Train panel takes its data from the Run panel, and its result becomes a step of the history.</source>
        <translation>Le panneau d’entraînement prend ses données dans le panneau d’exécution, et son résultat devient une étape de l’historique.</translation>
    </message>
    <message>
        <source>Press **Start**.</source>
        <translation>Appuyez sur **Démarrer**.</translation>
    </message>
    <message>
        <source>A graph is nodes, joined by the names of values. Inputs come from the caller, initializers from the file, and the opset fixes what each operator means.</source>
        <translation>Un graphe est fait de nœuds, reliés par les noms des valeurs. Les entrées viennent de l’appelant, les initialiseurs du fichier, et l’opset fixe le sens de chaque opérateur.</translation>
    </message>
    <message>
        <source>An edge is the line between two cards.</source>
        <translation>Une arête est la ligne entre deux cartes.</translation>
    </message>
    <message>
        <source>The Run panel shows it: for x = {{x}}, it is {{product}}. Rest the pointer on the edge to read where its shape comes from.</source>
        <translation>Le panneau Exécution la montre : pour x = {{x}}, elle vaut {{product}}. Laissez le pointeur sur l’arête pour lire d’où vient sa forme.</translation>
    </message>
    <message>
        <source>The model ran again at once, and y went from {{before:y}} to {{y}}. Ctrl+Z undoes any edit.</source>
        <translation>Le modèle s’est aussitôt réexécuté, et y est passé de {{before:y}} à {{y}}. Ctrl+Z annule toute modification.</translation>
    </message>
    <message>
        <source>Relu turned {{shifted}} into {{y}}. Shift+F8 steps back.</source>
        <translation>Relu a transformé {{shifted}} en {{y}}. Maj+F8 revient en arrière.</translation>
    </message>
    <message>
        <source>Click the empty canvas, so that the Inspector shows the model. Double-click the number beside ai.onnx there, and make it 22.</source>
        <translation>Cliquez sur le fond vide, pour que l’Inspecteur montre le modèle. Double-cliquez-y sur le nombre à côté de ai.onnx, et mettez 22.</translation>
    </message>
    <message>
        <source>What a convolution does</source>
        <translation>Ce que fait une convolution</translation>
    </message>
    <message>
        <source>A small kernel slides over a picture.</source>
        <translation>Un petit noyau glisse sur une image.</translation>
    </message>
    <message>
        <source>A convolution looks for one small pattern everywhere in the picture. Pooling shrinks the grid, so later layers see larger patterns.</source>
        <translation>Une convolution cherche un petit motif partout dans l’image. Le pooling réduit la grille, si bien que les couches suivantes voient de plus grands motifs.</translation>
    </message>
    <message>
        <source>A picture is a grid of numbers: here 0 for black and 1 for white. This one shows a white square. Each node turns it into another grid.</source>
        <translation>Une image est une grille de nombres : ici 0 pour le noir et 1 pour le blanc. Celle-ci montre un carré blanc. Chaque nœud en fait une autre grille.</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Outputs**.</source>
        <translation>Dans le panneau Exécution, changez **Aucun calque** en **Sorties**.</translation>
    </message>
    <message>
        <source>Each card now shows what it gives. Conv has marked the left side of the square red, for positive, and the right side blue.</source>
        <translation>Chaque carte montre maintenant ce qu’elle donne. Conv a marqué le côté gauche du carré en rouge, pour positif, et le côté droit en bleu.</translation>
    </message>
    <message>
        <source>**Conv** lays a small **kernel** on a patch of the picture, multiplies the numbers that meet, and adds them up. It does so at every position, with the same kernel.</source>
        <translation>**Conv** pose un petit **noyau** sur une zone de l’image, multiplie les nombres qui se rencontrent, et les additionne. Il le fait à chaque position, avec le même noyau.</translation>
    </message>
    <message>
        <source>Right-click Conv, and choose **Where did this number come from?**</source>
        <translation>Faites un clic droit sur Conv, et choisissez **D’où vient ce nombre ?**</translation>
    </message>
    <message>
        <source>The Origin panel shows patch × kernel: {{origin:terms}} products add up to {{origin:number}}. This kernel answers where the right is brighter than the left. Click other pixels in the left picture there.</source>
        <translation>Le panneau Origine montre zone × noyau : {{origin:terms}} produits totalisent {{origin:number}}. Ce noyau répond là où la droite est plus claire que la gauche. Cliquez-y sur d’autres pixels de l’image de gauche.</translation>
    </message>
    <message>
        <source>**Relu** drops the negative answers, and **MaxPool** keeps the largest of each 2×2. So each later number sees more of the picture. That part is its **receptive field**.</source>
        <translation>**Relu** écarte les réponses négatives, et **MaxPool** garde la plus grande de chaque 2×2. Chaque nombre suivant voit donc plus de l’image. Cette partie est son **champ récepteur**.</translation>
    </message>
    <message>
        <source>Click MaxPool.</source>
        <translation>Cliquez sur MaxPool.</translation>
    </message>
    <message>
        <source>If the Origin panel is not in front, right-click MaxPool and choose **Where did this number come from?**</source>
        <translation>Si le panneau Origine n’est pas devant, faites un clic droit sur MaxPool et choisissez **D’où vient ce nombre ?**</translation>
    </message>
    <message>
        <source>{{origin:field}} It is framed in the right picture. In a deep network it grows until it covers everything.</source>
        <translation>{{origin:field}} Il est encadré dans l’image de droite. Dans un réseau profond, il grandit jusqu’à tout couvrir.</translation>
    </message>
    <message>
        <source>The kernel must fit inside the picture, so the result has the shape {{shape:edges}}. **Padding** adds a border of zeros first.</source>
        <translation>Le noyau doit tenir dans l’image, le résultat a donc la forme {{shape:edges}}. Le **remplissage** ajoute d’abord une bordure de zéros.</translation>
    </message>
    <message>
        <source>Click Conv. In the Inspector, double-click beside **pads**, and type 1, 1, 1, 1.</source>
        <translation>Cliquez sur Conv. Dans l’Inspecteur, double-cliquez à côté de **pads**, et tapez 1, 1, 1, 1.</translation>
    </message>
    <message>
        <source>The result is now as large as the picture. A real network has hundreds of kernels, and training finds their numbers.</source>
        <translation>Le résultat est maintenant aussi grand que l’image. Un vrai réseau a des centaines de noyaux, et l’entraînement trouve leurs nombres.</translation>
    </message>
    <message>
        <source>A loss turns errors into one number. Sample weights say which errors matter more, and penalties say which weights are preferred.</source>
        <translation>Une perte fait des erreurs un seul nombre. Les poids d’échantillon disent quelles erreurs comptent le plus, et les pénalités quels poids sont préférés.</translation>
    </message>
    <message>
        <source>For three samples this model predicts {{Y}}. The right answers, the **labels**, are −1, −2 and −3. A **loss** turns the errors into one number, which training makes small.</source>
        <translation>Pour trois échantillons, ce modèle prédit {{Y}}. Les bonnes réponses, les **étiquettes**, sont −1, −2 et −3. Une **perte** fait des erreurs un seul nombre, que l’entraînement rend petit.</translation>
    </message>
    <message>
        <source>The squares of the three errors add up to {{loss}}. The loss is made of ordinary nodes, and the labels are one more input.</source>
        <translation>Les carrés des trois erreurs totalisent {{loss}}. La perte est faite de nœuds ordinaires, et les étiquettes sont une entrée de plus.</translation>
    </message>
    <message>
        <source>Press **Add loss…** again. On its last tab, turn on the sample weights.</source>
        <translation>Appuyez de nouveau sur **Ajouter une perte…**. Dans son dernier onglet, activez les poids d’échantillon.</translation>
    </message>
    <message>
        <source>If you have added it without them, undo that and add it again.</source>
        <translation>Si vous l’avez ajoutée sans eux, annulez et ajoutez-la de nouveau.</translation>
    </message>
    <message>
        <source>The loss is now {{loss}}. With the weights {{weight}}, an error on the last sample costs the most.</source>
        <translation>La perte vaut maintenant {{loss}}. Avec les poids {{weight}}, une erreur sur le dernier échantillon coûte le plus.</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}: by β = {{l2:W}} times the squares of W = {{W}}.</source>
        <translation>La perte est montée de {{before:loss}} à {{loss}} : de β = {{l2:W}} fois les carrés de W = {{W}}.</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}, with α = {{l1:W}}. A linear model with L2 is called ridge, with L1 lasso, and with both elastic net.</source>
        <translation>La perte est montée de {{before:loss}} à {{loss}}, avec α = {{l1:W}}. Un modèle linéaire avec L2 s’appelle ridge, avec L1 lasso, et avec les deux elastic net.</translation>
    </message>
    <message>
        <source>Values flow down, and gradients flow up.</source>
        <translation>Les valeurs descendent, et les gradients remontent.</translation>
    </message>
    <message>
        <source>Values flow down the graph, and gradients flow up. Each node multiplies the gradient by its own slope. Training then moves each weight against its gradient.</source>
        <translation>Les valeurs descendent le graphe, et les gradients le remontent. Chaque nœud multiplie le gradient par sa propre pente. L’entraînement déplace ensuite chaque poids à l’opposé de son gradient.</translation>
    </message>
    <message>
        <source>This model computes y = x·w and loss = (y − label)². With x = {{x}}, w = {{w}} and label = {{label}}, the loss is {{loss}}. A value&apos;s **gradient** says how fast the loss grows with it.</source>
        <translation>Ce modèle calcule y = x·w et loss = (y − label)². Avec x = {{x}}, w = {{w}} et label = {{label}}, la perte vaut {{loss}}. Le **gradient** d’une valeur dit à quelle vitesse la perte croît avec elle.</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Backpropagation**.</source>
        <translation>Dans le panneau Exécution, changez **Aucun calque** en **Rétropropagation**.</translation>
    </message>
    <message>
        <source>Each edge shows its value going down ↓ and its gradient going up ↑. The gradients start at the bottom with 1, since the loss grows as fast as itself.</source>
        <translation>Chaque arête montre sa valeur qui descend ↓ et son gradient qui remonte ↑. Les gradients partent du bas avec 1, car la perte croît aussi vite qu’elle-même.</translation>
    </message>
    <message>
        <source>Each node takes the gradient that arrives from below, multiplies it by its own slope, and hands it up. That is the **chain rule**, and each card shows it.</source>
        <translation>Chaque nœud prend le gradient qui arrive d’en bas, le multiplie par sa propre pente, et le passe vers le haut. C’est la **règle de la chaîne**, et chaque carte la montre.</translation>
    </message>
    <message>
        <source>Click the Pow node, which squares the error.</source>
        <translation>Cliquez sur le nœud Pow, qui élève l’erreur au carré.</translation>
    </message>
    <message>
        <source>The slope of a square is twice its input, and the error is {{error}}. So Pow hands up {{gradient:error}}. Sub has the slope 1 for y, and passes that on.</source>
        <translation>La pente d’un carré est le double de son entrée, et l’erreur vaut {{error}}. Pow fait donc remonter {{gradient:error}}. Sub a une pente de 1 pour y, et le transmet.</translation>
    </message>
    <message>
        <source>A product has two inputs, and so two slopes. The slope for one factor is the other factor.</source>
        <translation>Un produit a deux entrées, et donc deux pentes. La pente pour un facteur est l’autre facteur.</translation>
    </message>
    <message>
        <source>Click the Mul node.</source>
        <translation>Cliquez sur le nœud Mul.</translation>
    </message>
    <message>
        <source>The gradient {{gradient:y}} arrives, and x is {{x}}. So the gradient of w is {{gradient:w}}.</source>
        <translation>Le gradient {{gradient:y}} arrive, et x vaut {{x}}. Le gradient de w est donc {{gradient:w}}.</translation>
    </message>
    <message>
        <source>Training takes a small step against the gradient. With a learning rate of 0.05, the new w is 2 − 0.05 × 24 = 0.8.</source>
        <translation>L’entraînement fait un petit pas à l’opposé du gradient. Avec un taux d’apprentissage de 0.05, le nouveau w est 2 − 0.05 × 24 = 0.8.</translation>
    </message>
    <message>
        <source>The loss fell from {{before:loss}} to {{loss}}, and the gradient of w to {{gradient:w}}. Training repeats this step.</source>
        <translation>La perte est tombée de {{before:loss}} à {{loss}}, et le gradient de w à {{gradient:w}}. L’entraînement répète ce pas.</translation>
    </message>
    <message>
        <source>The backward pass is only arithmetic, so it can be a part of the model too.</source>
        <translation>La passe arrière n’est que du calcul, elle peut donc aussi faire partie du modèle.</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Add gradients…**, and accept.</source>
        <translation>Choisissez **Entraîner ▸ Ajouter les gradients…**, et validez.</translation>
    </message>
    <message>
        <source>The violet nodes compute the new output w_grad = {{w_grad}}. Any runtime can run them.</source>
        <translation>Les nœuds violets calculent la nouvelle sortie w_grad = {{w_grad}}. Tout runtime peut les exécuter.</translation>
    </message>
    <message>
        <source>A classifier, overfitting and validation</source>
        <translation>Un classifieur, le surapprentissage et la validation</translation>
    </message>
    <message>
        <source>Learning the rule, or learning by heart.</source>
        <translation>Apprendre la règle, ou apprendre par cœur.</translation>
    </message>
    <message>
        <source>A large network can learn its training data by heart. Only held-out data shows that. A penalty, more data or an earlier stop helps. **Learn ▸ Playground** lets you try more.</source>
        <translation>Un grand réseau peut apprendre ses données d’entraînement par cœur. Seules des données réservées le révèlent. Une pénalité, plus de données ou un arrêt plus tôt y remédient. **Apprendre ▸ Bac à sable** permet d’en essayer plus.</translation>
    </message>
    <message>
        <source>A **classifier** tells blue points from orange ones. It trains on the solid points. The hollow ones are held out for **validation**: they show how it does on new points.</source>
        <translation>Un **classifieur** distingue les points bleus des orange. Il s’entraîne sur les points pleins. Les points creux sont réservés à la **validation** : ils montrent ce qu’il vaut sur de nouveaux points.</translation>
    </message>
    <message>
        <source>In the Playground, press **Train**, and wait until it stops.</source>
        <translation>Dans le Bac à sable, appuyez sur **Entraîner**, et attendez l’arrêt.</translation>
    </message>
    <message>
        <source>One layer can only draw a straight line. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones.</source>
        <translation>Une seule couche ne peut tracer qu’une droite. Elle a raison sur {{training:accuracy}} des points d’entraînement, et sur {{validation:accuracy}} des points creux.</translation>
    </message>
    <message>
        <source>A **hidden layer** draws a line with each of its neurons. The next layer combines those into curves.</source>
        <translation>Une **couche cachée** trace une ligne avec chacun de ses neurones. La couche suivante les combine en courbes.</translation>
    </message>
    <message>
        <source>Press **+** beside Layers twice.</source>
        <translation>Appuyez deux fois sur **+** à côté de Couches.</translation>
    </message>
    <message>
        <source>The cards show what each neuron answers, all over the plane. The weights are new and random.</source>
        <translation>Les cartes montrent ce que répond chaque neurone, sur tout le plan. Les poids sont neufs et aléatoires.</translation>
    </message>
    <message>
        <source>This network has more weights than there are training points.</source>
        <translation>Ce réseau a plus de poids qu’il n’y a de points d’entraînement.</translation>
    </message>
    <message>
        <source>Press **Train**, and watch the two curves.</source>
        <translation>Appuyez sur **Entraîner**, et observez les deux courbes.</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the training points, but only on {{validation:accuracy}} of the hollow ones. It has bent its boundary around the noise. That is **overfitting**.</source>
        <translation>Il a raison sur {{training:accuracy}} des points d’entraînement, mais seulement sur {{validation:accuracy}} des points creux. Il a plié sa frontière autour du bruit. C’est le **surapprentissage**.</translation>
    </message>
    <message>
        <source>Sharp bends need large weights. A **penalty** on their size makes the bends costly.</source>
        <translation>Les virages serrés demandent de grands poids. Une **pénalité** sur leur taille rend ces virages coûteux.</translation>
    </message>
    <message>
        <source>Set Penalty to **L2**, and leave its coefficient at 0.01.</source>
        <translation>Mettez Pénalité sur **L2**, et laissez son coefficient à 0.01.</translation>
    </message>
    <message>
        <source>The loss now has a term for each matrix.</source>
        <translation>La perte a maintenant un terme par matrice.</translation>
    </message>
    <message>
        <source>The points and the layers are the same as before.</source>
        <translation>Les points et les couches sont les mêmes qu’avant.</translation>
    </message>
    <message>
        <source>Press **Train**.</source>
        <translation>Appuyez sur **Entraîner**.</translation>
    </message>
    <message>
        <source>The boundary is smoother. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones. Only the second number counts.</source>
        <translation>La frontière est plus lisse. Il a raison sur {{training:accuracy}} des points d’entraînement, et sur {{validation:accuracy}} des points creux. Seul le second nombre compte.</translation>
    </message>
    <message>
        <source>L2 shrinks every weight by the same share. L1 takes the same amount from each, so the weak ones become 0.</source>
        <translation>L2 réduit chaque poids dans la même proportion. L1 ôte à chacun la même quantité, si bien que les faibles deviennent 0.</translation>
    </message>
    <message>
        <source>The loss is 0, apart from rounding, since W = {{W}} is right already.</source>
        <translation>La perte vaut 0, aux arrondis près, car W = {{W}} est déjà juste.</translation>
    </message>
    <message>
        <source>Undo the penalty with Ctrl+Z, and add it again.</source>
        <translation>Annulez la pénalité avec Ctrl+Z, et ajoutez-la de nouveau.</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. All have shrunk by about the same share, and none is 0.</source>
        <translation>W est passé de {{before:W}} à {{W}}. Tous ont diminué à peu près dans la même proportion, et aucun n’est 0.</translation>
    </message>
    <message>
        <source>The loss should have no L2 term.</source>
        <translation>La perte ne devrait pas avoir de terme L2.</translation>
    </message>
    <message>
        <source>The earlier run will stay in the plot, as a gray curve.</source>
        <translation>L’entraînement précédent restera sur le tracé, en gris.</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. The strong cause has lost little, and the weak ones are all but gone.</source>
        <translation>W est passé de {{before:W}} à {{W}}. La cause forte a peu perdu, et les faibles ont presque disparu.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>How a word looks at other words.</source>
        <translation>Comment un mot regarde les autres.</translation>
    </message>
    <message>
        <source>Queries are matched with keys, Softmax makes weights of the matches, and the weights mix the values. A transformer does this with many heads in each of its layers.</source>
        <translation>Les requêtes sont comparées aux clés, Softmax fait des correspondances des poids, et les poids mélangent les valeurs. Un transformeur le fait avec de nombreuses têtes dans chacune de ses couches.</translation>
    </message>
    <message>
        <source>The text is “the cat slept until it”. To know what “it” means, that word must look at the others. **Attention** gives each word a **query**, which says what it seeks, and a **key**, which says what it offers.</source>
        <translation>Le texte est « the cat slept until it ». Pour savoir ce que « it » désigne, ce mot doit regarder les autres. L’**attention** donne à chaque mot une **requête**, qui dit ce qu’il cherche, et une **clé**, qui dit ce qu’il offre.</translation>
    </message>
    <message>
        <source>Click the edge of the queries.</source>
        <translation>Cliquez sur l’arête des requêtes.</translation>
    </message>
    <message>
        <source>The queries of the five words are {{queries}}, and their keys {{keys}}. Here only a pronoun seeks something, and only an animal offers it.</source>
        <translation>Les requêtes des cinq mots sont {{queries}}, et leurs clés {{keys}}. Ici, seul un pronom cherche quelque chose, et seul un animal l’offre.</translation>
    </message>
    <message>
        <source>Each query is multiplied by each key. **Softmax** turns each word&apos;s matches into weights that add up to 1.</source>
        <translation>Chaque requête est multipliée par chaque clé. **Softmax** transforme les correspondances de chaque mot en poids dont la somme est 1.</translation>
    </message>
    <message>
        <source>Right-click Softmax, and choose **Where did this number come from?**</source>
        <translation>Faites un clic droit sur Softmax, et choisissez **D’où vient ce nombre ?**</translation>
    </message>
    <message>
        <source>The picture has a row for each word. The last row, of “it”, has the matches {{matches[0, 4]}}, and so the weights {{weights[0, 4]}}. Most go to “cat”.</source>
        <translation>L’image a une ligne par mot. La dernière, celle de « it », a les correspondances {{matches[0, 4]}}, et donc les poids {{weights[0, 4]}}. L’essentiel va à « cat ».</translation>
    </message>
    <message>
        <source>Each word also has a **value**, which it passes on. Here that is a score for cat and one for dog. A word gets all values, mixed by its weights.</source>
        <translation>Chaque mot a aussi une **valeur**, qu’il transmet. Ici, c’est un score pour cat et un pour dog. Un mot reçoit toutes les valeurs, mélangées selon ses poids.</translation>
    </message>
    <message>
        <source>Click the MatMul below Softmax.</source>
        <translation>Cliquez sur le MatMul sous Softmax.</translation>
    </message>
    <message>
        <source>For “it”, the mix is {{mixed[0, 4]}}. So the model answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>Pour « it », le mélange est {{mixed[0, 4]}}. Le modèle répond donc {{answer:label}}, avec {{answer:probability}}.</translation>
    </message>
    <message>
        <source>The matrices Wq, Wk and Wv make the queries, keys and values. In a real model they are trained.</source>
        <translation>Les matrices Wq, Wk et Wv produisent les requêtes, les clés et les valeurs. Dans un vrai modèle, elles sont entraînées.</translation>
    </message>
    <message>
        <source>Double-click the row of Wq, and change the 4 to 0. Then close its window.</source>
        <translation>Double-cliquez sur la ligne de Wq, et changez le 4 en 0. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>Now “it” seeks nothing, so its weights are {{weights[0, 4]}}. The answer cat has fallen to {{answer:0}}.</source>
        <translation>Maintenant « it » ne cherche rien, ses poids sont donc {{weights[0, 4]}}. La réponse cat est tombée à {{answer:0}}.</translation>
    </message>
    <message>
        <source>Why this answer?</source>
        <translation>Pourquoi cette réponse ?</translation>
    </message>
    <message>
        <source>Heat maps, and what if.</source>
        <translation>Cartes de chaleur, et « et si ».</translation>
    </message>
    <message>
        <source>A heat map shows what speaks for one class. Painting over the input and switching off a channel test whether that is so. Both work on your own models.</source>
        <translation>Une carte de chaleur montre ce qui plaide pour une classe. Peindre sur l’entrée et désactiver un canal permettent de le vérifier. Les deux marchent sur vos propres modèles.</translation>
    </message>
    <message>
        <source>This small network has learned to tell boxes, crosses and plus signs apart. This picture has a cross and a plus, and it answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>Ce petit réseau a appris à distinguer les carrés, les croix et les signes plus. Cette image a une croix et un plus, et il répond {{answer:label}}, avec {{answer:probability}}.</translation>
    </message>
    <message>
        <source>In the Run panel, click the bar of **cross**.</source>
        <translation>Dans le panneau Exécution, cliquez sur la barre de **cross**.</translation>
    </message>
    <message>
        <source>The heat map shows which places raise the score of cross. The method, **Grad-CAM**, weighs the last convolution&apos;s channels by their gradients.</source>
        <translation>La carte de chaleur montre quels endroits font monter le score de cross. La méthode, **Grad-CAM**, pondère les canaux de la dernière convolution par leurs gradients.</translation>
    </message>
    <message>
        <source>An explanation is always of one class.</source>
        <translation>Une explication porte toujours sur une classe.</translation>
    </message>
    <message>
        <source>Click the bar of **plus**.</source>
        <translation>Cliquez sur la barre de **plus**.</translation>
    </message>
    <message>
        <source>The picture is the same, but the heat has moved to the other shape.</source>
        <translation>L’image est la même, mais la chaleur s’est déplacée vers l’autre forme.</translation>
    </message>
    <message>
        <source>A heat map is only a claim. You can test it by hiding what it points at.</source>
        <translation>Une carte de chaleur n’est qu’une affirmation. Vous pouvez la vérifier en cachant ce qu’elle désigne.</translation>
    </message>
    <message>
        <source>Drag the mouse over the cross in the picture, until it is covered.</source>
        <translation>Faites glisser la souris sur la croix dans l’image, jusqu’à la couvrir.</translation>
    </message>
    <message>
        <source>The probability of cross went from {{answer:1}} to {{what_if:1}}. Paint on, and watch the bars.</source>
        <translation>La probabilité de cross est passée de {{answer:1}} à {{what_if:1}}. Continuez à peindre, et observez les barres.</translation>
    </message>
    <message>
        <source>You can hide a part of the model too. Each channel of the last Relu looks for one pattern. The model itself stays as it is.</source>
        <translation>Vous pouvez aussi cacher une partie du modèle. Chaque canal du dernier Relu cherche un motif. Le modèle lui-même reste tel quel.</translation>
    </message>
    <message>
        <source>Close **What if**, to take the paint away. Right-click that Relu, and choose **What if it were off?** Then, under What if, step from All of it to **Channel 2**.</source>
        <translation>Fermez **Et si**, pour enlever la peinture. Faites un clic droit sur ce Relu, et choisissez **Et si on le désactivait ?** Puis, sous Et si, passez de Tout à **Canal 2**.</translation>
    </message>
    <message>
        <source>Without it, the answer is {{what_if:label}}, with {{what_if:probability}}. Step through the other channels to find those that matter.</source>
        <translation>Sans lui, la réponse est {{what_if:label}}, avec {{what_if:probability}}. Parcourez les autres canaux pour trouver ceux qui comptent.</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Teach a trained model new classes.</source>
        <translation>Apprendre de nouvelles classes à un modèle entraîné.</translation>
    </message>
    <message>
        <source>Fine-tuning keeps what a model has learned, and trains a new head on a little data. For your own models, **Fine-tune…** does these steps in one dialog.</source>
        <translation>L’affinage garde ce qu’un modèle a appris, et entraîne une nouvelle tête sur peu de données. Pour vos propres modèles, **Affiner…** fait ces étapes en une seule boîte de dialogue.</translation>
    </message>
    <message>
        <source>This network knows boxes, crosses and plus signs. The new data has 50 pictures of arrows and ladders.</source>
        <translation>Ce réseau connaît les carrés, les croix et les signes plus. Les nouvelles données ont 50 images de flèches et d’échelles.</translation>
    </message>
    <message>
        <source>In the Run panel, press **›** to see the next picture.</source>
        <translation>Dans le panneau Exécution, appuyez sur **›** pour voir l’image suivante.</translation>
    </message>
    <message>
        <source>For this arrow it answers {{answer:label}}, with {{answer:probability}}. A classifier can only answer with the classes that it has.</source>
        <translation>Pour cette flèche, il répond {{answer:label}}, avec {{answer:probability}}. Un classifieur ne peut répondre qu’avec les classes qu’il a.</translation>
    </message>
    <message>
        <source>Its convolutions find strokes and corners, which serve any shape. Only the last layer, the **head**, is tied to the old classes.</source>
        <translation>Ses convolutions trouvent des traits et des coins, utiles pour toute forme. Seule la dernière couche, la **tête**, est liée aux anciennes classes.</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Replace the head…**, enter 2 classes, and accept.</source>
        <translation>Choisissez **Entraîner ▸ Remplacer la tête…**, saisissez 2 classes, et validez.</translation>
    </message>
    <message>
        <source>The new head is random. A green dot marks its weights as trainable. All others are **frozen**, and keep what they have learned.</source>
        <translation>La nouvelle tête est aléatoire. Un point vert marque ses poids comme entraînables. Tous les autres sont **gelés**, et gardent ce qu’ils ont appris.</translation>
    </message>
    <message>
        <source>Training needs a loss. For classes that is the **cross-entropy**, which is small when the right class gets a high probability.</source>
        <translation>L’entraînement demande une perte. Pour des classes, c’est l’**entropie croisée**, qui est petite quand la bonne classe reçoit une forte probabilité.</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the cross-entropy.</source>
        <translation>Appuyez sur **Ajouter une perte…**, et validez l’entropie croisée.</translation>
    </message>
    <message>
        <source>The labels come from the names of the pictures&apos; folders.</source>
        <translation>Les étiquettes viennent des noms des dossiers des images.</translation>
    </message>
    <message>
        <source>Only the head&apos;s few weights are trained, so a few pictures are enough.</source>
        <translation>Seuls les quelques poids de la tête sont entraînés, quelques images suffisent donc.</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the pictures that it trained on. The convolutions have not changed at all.</source>
        <translation>Il a raison sur {{training:accuracy}} des images d’entraînement. Les convolutions n’ont pas changé du tout.</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantification</translation>
    </message>
    <message>
        <source>Numbers in 8 bits, and what they lose.</source>
        <translation>Des nombres sur 8 bits, et ce qu’ils perdent.</translation>
    </message>
    <message>
        <source>Quantization makes a model four times smaller, and often faster. Too large a scale rounds coarsely, and too small a one clips. So it is calibrated on real data.</source>
        <translation>La quantification rend un modèle quatre fois plus petit, et souvent plus rapide. Une échelle trop grande arrondit grossièrement, et une trop petite écrête. On la calibre donc sur de vraies données.</translation>
    </message>
    <message>
        <source>A float takes 32 bits. **Quantization** stores it in 8, as a whole number from −128 to 127: x divided by a **scale**, and rounded. Here x is {{x}}, and the scale {{scale}}.</source>
        <translation>Un flottant prend 32 bits. La **quantification** le stocke sur 8, comme un entier de −128 à 127 : x divisé par une **échelle**, puis arrondi. Ici x vaut {{x}}, et l’échelle {{scale}}.</translation>
    </message>
    <message>
        <source>Click the output levels.</source>
        <translation>Cliquez sur la sortie levels.</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. Times the scale, they give {{restored}}. The largest error is {{error}}.</source>
        <translation>Les niveaux sont {{levels}}. Multipliés par l’échelle, ils donnent {{restored}}. La plus grande erreur est {{error}}.</translation>
    </message>
    <message>
        <source>The scale is the distance between two levels, so rounding is off by at most half of it. A smaller scale should be better.</source>
        <translation>L’échelle est l’écart entre deux niveaux, l’arrondi se trompe donc d’au plus sa moitié. Une échelle plus petite devrait faire mieux.</translation>
    </message>
    <message>
        <source>Double-click a row of scale, and make it 0.01. Then close its window.</source>
        <translation>Double-cliquez sur une ligne de scale, et mettez 0.01. Fermez ensuite sa fenêtre.</translation>
    </message>
    <message>
        <source>The result is {{restored}}. The small numbers are exact now, but the largest error went from {{before:error}} to {{error}}.</source>
        <translation>Le résultat est {{restored}}. Les petits nombres sont maintenant exacts, mais la plus grande erreur est passée de {{before:error}} à {{error}}.</translation>
    </message>
    <message>
        <source>Something has gone wrong with the largest number.</source>
        <translation>Quelque chose a mal tourné pour le plus grand nombre.</translation>
    </message>
    <message>
        <source>Right-click the output levels, and choose **Where did this number come from?**</source>
        <translation>Faites un clic droit sur la sortie levels, et choisissez **D’où vient ce nombre ?**</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. The last one would have to be larger than int8 allows, so it was **clipped**.</source>
        <translation>Les niveaux sont {{levels}}. Le dernier devrait dépasser ce que permet int8, il a donc été **écrêté**.</translation>
    </message>
    <message>
        <source>The best scale is the smallest that clips nothing: the largest number divided by 127. Finding it from real inputs is called **calibration**.</source>
        <translation>La meilleure échelle est la plus petite qui n’écrête rien : le plus grand nombre divisé par 127. La trouver à partir de vraies entrées s’appelle la **calibration**.</translation>
    </message>
    <message>
        <source>Make the scale 0.02, which is about 2.5 / 127.</source>
        <translation>Mettez l’échelle à 0.02, soit environ 2.5 / 127.</translation>
    </message>
    <message>
        <source>The largest error fell from {{before:error}} to {{error}}. One large number makes the steps coarse for all the others in its tensor.</source>
        <translation>La plus grande erreur est tombée de {{before:error}} à {{error}}. Un seul grand nombre rend les pas grossiers pour tous les autres de son tenseur.</translation>
    </message>
    <message>
        <source>You have built a node, wired its inputs and given it an output. ONNX never converts types by itself, and attributes change the result&apos;s shape.</source>
        <translation>Vous avez construit un nœud, relié ses entrées et lui avez donné une sortie. ONNX ne convertit jamais les types de lui-même, et les attributs changent la forme du résultat.</translation>
    </message>
    <message>
        <source>Rest the pointer on W, and a dot appears under it. Drag from there onto the node&apos;s input W.</source>
        <translation>Laissez le pointeur sur W, et un point apparaît dessous. Faites glisser de là vers l’entrée W du nœud.</translation>
    </message>
    <message>
        <source>The dot appears when the pointer rests on a card.</source>
        <translation>Le point apparaît quand le pointeur reste sur une carte.</translation>
    </message>
    <message>
        <source>The shape is {{shape:0}}, since (3 − 1) × stride 1 + kernel 3 = 5. The middle is {{0[0, 0, 2, 2]}}: all nine stamps cover it.</source>
        <translation>La forme est {{shape:0}}, car (3 − 1) × pas 1 + noyau 3 = 5. Le milieu vaut {{0[0, 0, 2, 2]}} : les neuf tampons le recouvrent.</translation>
    </message>
    <message>
        <source>The second channel is now the first plus {{B[1]}}.</source>
        <translation>Le second canal est maintenant le premier plus {{B[1]}}.</translation>
    </message>
    <message>
        <source>A reduction combines the elements along its axes, and keepdims says whether those axes stay. With noop_with_empty_axes, only the combining is skipped.</source>
        <translation>Une réduction combine les éléments le long de ses axes, et keepdims dit si ces axes restent. Avec noop_with_empty_axes, seule la combinaison est sautée.</translation>
    </message>
    <message>
        <source>A **reduction** combines the elements along some axes. Here x is {{x}}, and ReduceSum adds along axis {{axes}}, so within each row.</source>
        <translation>Une **réduction** combine les éléments le long de certains axes. Ici x vaut {{x}}, et ReduceSum additionne le long de l’axe {{axes}}, donc dans chaque ligne.</translation>
    </message>
    <message>
        <source>It is {{sums}}, of the shape {{shape:sums}}. The reduced axis is still there, with size 1.</source>
        <translation>Elle vaut {{sums}}, de forme {{shape:sums}}. L’axe réduit est toujours là, de taille 1.</translation>
    </message>
    <message>
        <source>Now the columns are added up: {{sums}}.</source>
        <translation>Ce sont maintenant les colonnes qui sont additionnées : {{sums}}.</translation>
    </message>
    <message>
        <source>ReduceSumSquare has no axes here. That means **all** axes, so it gives {{before:squares}}. The attribute **noop_with_empty_axes** makes it mean none. Do you expect x back?</source>
        <translation>ReduceSumSquare n’a pas d’axes ici. Cela signifie **tous** les axes, il donne donc {{before:squares}}. L’attribut **noop_with_empty_axes** lui fait signifier aucun. Vous attendez-vous à retrouver x ?</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, choose **Edit ▸ Change the operator…**, and make it ReduceL1.</source>
        <translation>Cliquez sur ReduceSumSquare, choisissez **Édition ▸ Changer l’opérateur…**, et mettez ReduceL1.</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv wants the channels first. Data with the channels last runs without an error and gives nonsense, unless a Transpose moves the elements.</source>
        <translation>Le Conv d’ONNX veut les canaux en premier. Des données aux canaux en dernier s’exécutent sans erreur et donnent n’importe quoi, sauf si un Transpose déplace les éléments.</translation>
    </message>
    <message>
        <source>grey is the red plane: {{grey}}.</source>
        <translation>grey est le plan rouge : {{grey}}.</translation>
    </message>
    <message>
        <source>The same numbers are now read pixel by pixel, so red is every third: {{grey}}.</source>
        <translation>Les mêmes nombres sont maintenant lus pixel par pixel, le rouge est donc un sur trois : {{grey}}.</translation>
    </message>
    <message>
        <source>A spectrum is two real tensors. To fix a NaN, find the first one. Functions are small graphs that are used like operators.</source>
        <translation>Un spectre, ce sont deux tenseurs réels. Pour corriger un NaN, trouvez le premier. Les fonctions sont de petits graphes qu’on utilise comme des opérateurs.</translation>
    </message>
    <message>
        <source>Click the lit edge, which carries the real part, re.</source>
        <translation>Cliquez sur l’arête éclairée, qui porte la partie réelle, re.</translation>
    </message>
    <message>
        <source>re is {{re}}, and im is {{im}}. ONNX&apos;s own DFT operator gives the same two parts, on a last axis of size 2.</source>
        <translation>re vaut {{re}}, et im vaut {{im}}. L’opérateur DFT d’ONNX donne les deux mêmes parties, sur un dernier axe de taille 2.</translation>
    </message>
    <message>
        <source>The signal is back, and the pin tells of the change. The second phase is {{phase[0, 1]}}, where Atan gave {{naive_phase[0, 1]}}.</source>
        <translation>Le signal est de retour, et l’épingle signale le changement. La seconde phase vaut {{phase[0, 1]}}, là où Atan donnait {{naive_phase[0, 1]}}.</translation>
    </message>
    <message>
        <source>Loop and If hold graphs of their own. A body runs many times, and of two branches only one is computed.</source>
        <translation>Loop et If contiennent leurs propres graphes. Un corps s’exécute de nombreuses fois, et de deux branches une seule est calculée.</translation>
    </message>
    <message>
        <source>It was computed in each turn: {{doubled}}. The Loop gives out the last.</source>
        <translation>Elle a été calculée à chaque tour : {{doubled}}. Loop donne la dernière.</translation>
    </message>
    <message>
        <source>The largest element is {{largest}} at present.</source>
        <translation>Le plus grand élément vaut pour l’instant {{largest}}.</translation>
    </message>
    <message>
        <source>The Loop gives {{grown}}, so the other branch is taken, and y is {{y}}.</source>
        <translation>Loop donne {{grown}}, l’autre branche est donc prise, et y vaut {{y}}.</translation>
    </message>
</context>
</TS>

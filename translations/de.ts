<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>warpline::AccuracyDialog</name>
    <message>
        <source>Accuracy by label</source>
        <translation>Genauigkeit nach Label</translation>
    </message>
    <message>
        <source>%1 The figures below come from the random spot checks in the review queue. Recall is the share of a step that was found without help. A few checks give only a rough idea.</source>
        <translation>%1 Die Zahlen unten stammen aus den zufälligen Stichproben der Warteschlange. Die Trefferquote ist der Anteil eines Schritts, der ohne Hilfe gefunden wurde. Wenige Stichproben geben nur einen groben Eindruck.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Boundary error</source>
        <translation>Grenzfehler</translation>
    </message>
</context>
<context>
    <name>warpline::AffordanceMatrix</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>You have said that “%1” is possible.</source>
        <translation>Sie haben „%1“ für möglich erklärt.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>You have said that “%1” is impossible.</source>
        <translation>Sie haben „%1“ für unmöglich erklärt.</translation>
    </message>
    <message>
        <source>“%1” is confirmed in this project.</source>
        <translation>„%1“ ist in diesem Projekt bestätigt.</translation>
    </message>
    <message>
        <source>“%1” is a label.</source>
        <translation>„%1“ ist ein Label.</translation>
    </message>
    <message>
        <source>How well “%1” goes together, from 0 to 100.</source>
        <translation>Wie gut „%1“ zusammenpasst, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Affordances</source>
        <translation>Affordanzen</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Leave to the model</source>
        <translation>Dem Modell überlassen</translation>
    </message>
    <message>
        <source>Select pairs and press Y or N. Your word always wins. ✓ is confirmed, • is a label, and a number is the model&apos;s guess.</source>
        <translation>Wählen Sie Paare aus, und drücken Sie Y (ja) oder N (nein). Ihre Angabe hat immer Vorrang. ✓ ist bestätigt, • ist ein Label, und eine Zahl ist die Schätzung des Modells.</translation>
    </message>
</context>
<context>
    <name>warpline::AnalysisPage</name>
    <message>
        <source>Export version %1</source>
        <translation>Version %1 exportieren</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Click a part of the chart to list the segments behind it.</source>
        <translation>Klicken Sie auf einen Teil des Diagramms, um die zugehörigen Segmente aufzulisten.</translation>
    </message>
    <message>
        <source>%1
Longest first. Click one to go there.</source>
        <translation>%1
Die längsten zuerst. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>%1 at %2, %3 s</source>
        <translation>%1 bei %2, %3 s</translation>
    </message>
</context>
<context>
    <name>warpline::AnnotatePage</name>
    <message>
        <source>%1

Drop it on this window, or choose File, Find moved videos.</source>
        <translation>%1

Ziehen Sie es auf dieses Fenster, oder wählen Sie Datei, Verschobene Videos suchen.</translation>
    </message>
    <message>
        <source>Drag over the part of the picture where the action is.</source>
        <translation>Ziehen Sie über den Teil des Bildes, in dem die Aktion stattfindet.</translation>
    </message>
    <message>
        <source>There is no picture to draw on.</source>
        <translation>Es gibt kein Bild zum Einzeichnen.</translation>
    </message>
    <message>
        <source>This project has no videos. Drop some here.</source>
        <translation>Dieses Projekt hat keine Videos. Ziehen Sie welche hierher.</translation>
    </message>
    <message>
        <source>Reading videos…</source>
        <translation>Videos werden gelesen…</translation>
    </message>
</context>
<context>
    <name>warpline::CheckPanel</name>
    <message>
        <source>Check</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Suspect steps</source>
        <translation>Verdächtige Schritte</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Steps that seem not to fit their video are listed here. There are none now.</source>
        <translation>Hier stehen Schritte, die nicht zu ihrem Video zu passen scheinen. Zurzeit gibt es keine.</translation>
    </message>
    <message>
        <source>Click one to see it. A fix can be undone. If the step is right, confirm it.</source>
        <translation>Ein Klick zeigt den Schritt. Eine Behebung lässt sich rückgängig machen. Stimmt der Schritt, bestätigen Sie ihn.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
</context>
<context>
    <name>warpline::Coach</name>
    <message>
        <source>Training has stopped. Retrain carries on from there.</source>
        <translation>Das Training wurde angehalten. „Neu trainieren“ macht dort weiter.</translation>
    </message>
    <message>
        <source>Training is under way already.</source>
        <translation>Das Training läuft bereits.</translation>
    </message>
    <message>
        <source>Version %1 is in use.</source>
        <translation>Version %1 wird verwendet.</translation>
    </message>
    <message>
        <source>The aligner works alone, on every tier.</source>
        <translation>Der Ausrichter arbeitet allein, auf jeder Spur.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Version %1 is in use. It is unchecked in this project.</source>
        <translation>Version %1 wird verwendet. Sie ist in diesem Projekt nicht überprüft.</translation>
    </message>
</context>
<context>
    <name>warpline::Comparer</name>
    <message>
        <source>previous</source>
        <translation>vorher</translation>
    </message>
</context>
<context>
    <name>warpline::Desk</name>
    <message>
        <source>Re-aligned. Other boundaries moved: %1.</source>
        <translation>Neu ausgerichtet. Weitere verschobene Grenzen: %1.</translation>
    </message>
    <message>
        <source>Select a step first, or put the playhead on one.</source>
        <translation>Wählen Sie zuerst einen Schritt aus, oder setzen Sie die Abspielposition auf einen.</translation>
    </message>
    <message>
        <source>This tier has no segments yet.</source>
        <translation>Diese Spur hat noch keine Segmente.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
</context>
<context>
    <name>warpline::DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add a variable…</source>
        <translation>Variable hinzufügen…</translation>
    </message>
    <message>
        <source>Name of the variable, such as &quot;weather&quot;:</source>
        <translation>Name der Variablen, etwa „Wetter“:</translation>
    </message>
    <message>
        <source>These are exported to BORIS and JSON. Put | between modifiers of different sets.</source>
        <translation>Sie werden nach BORIS und JSON exportiert. Setzen Sie | zwischen Modifikatoren verschiedener Gruppen.</translation>
    </message>
</context>
<context>
    <name>warpline::DisagreementPanel</name>
    <message>
        <source>no steps</source>
        <translation>keine Schritte</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>This project&apos;s version</source>
        <translation>Version dieses Projekts</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>Die andere Version</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Dieses Projekt</translation>
    </message>
    <message>
        <source>The frames that were pinned. Click a line to see the picture there.</source>
        <translation>Die verankerten Frames. Klicken Sie auf eine Zeile, um das Bild an dieser Stelle zu sehen.</translation>
    </message>
    <message>
        <source>Conflicts to decide</source>
        <translation>Zu entscheidende Konflikte</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>warpline::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>All that the format can hold</source>
        <translation>Alle, die das Format aufnehmen kann</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Only what a person has confirmed</source>
        <translation>Nur was ein Mensch bestätigt hat</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format:</translation>
    </message>
    <message>
        <source>Tiers:</source>
        <translation>Spuren:</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>So far, %1 of the project is confirmed.</source>
        <translation>Bisher sind %1 des Projekts bestätigt.</translation>
    </message>
    <message>
        <source>With features, ready to train on</source>
        <translation>Mit Merkmalen, bereit zum Trainieren</translation>
    </message>
    <message>
        <source>What will be lost</source>
        <translation>Was verloren geht</translation>
    </message>
</context>
<context>
    <name>warpline::Finder</name>
    <message>
        <source>Flag</source>
        <translation>Fähnchen</translation>
    </message>
    <message>
        <source>This label is not used anywhere.</source>
        <translation>Dieses Label wird nirgends verwendet.</translation>
    </message>
    <message>
        <source>There are no notes or flags.</source>
        <translation>Es gibt keine Notizen oder Fähnchen.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>warpline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>warpline::Heatmap</name>
    <message>
        <source>Alignment heatmap</source>
        <translation>Heatmap der Ausrichtung</translation>
    </message>
    <message>
        <source>Zoom in to see how likely each step is at each moment.</source>
        <translation>Vergrößern Sie, um zu sehen, wie wahrscheinlich jeder Schritt in jedem Moment ist.</translation>
    </message>
    <message>
        <source>Once a transcript is aligned, this shows how likely each step is at each moment.</source>
        <translation>Sobald ein Transkript ausgerichtet ist, sehen Sie hier, wie wahrscheinlich jeder Schritt in jedem Moment ist.</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>%1 at frame %2
Chance %3%, cost %4
Click to say that this step is here.</source>
        <translation>%1 bei Frame %2
Wahrscheinlichkeit %3%, Kosten %4
Klicken Sie, um festzulegen, dass dieser Schritt hier liegt.</translation>
    </message>
    <message>
        <source>A blind copy shows no suggestions.</source>
        <translation>Eine Blindkopie zeigt keine Vorschläge.</translation>
    </message>
</context>
<context>
    <name>warpline::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Restoring brings back the project as it was just after a change. It can itself be undone.</source>
        <translation>Das Wiederherstellen bringt das Projekt auf den Stand direkt nach einer Änderung. Es lässt sich selbst rückgängig machen.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Diesen Stand wiederherstellen</translation>
    </message>
</context>
<context>
    <name>warpline::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>The videos stay where they are. Your work is saved as you go, in %1</source>
        <translation>Die Videos bleiben, wo sie sind. Ihre Arbeit wird laufend gespeichert, in %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>keines gefunden</translation>
    </message>
    <message>
        <source>You can write one later.</source>
        <translation>Sie können später eines schreiben.</translation>
    </message>
    <message>
        <source>for the recogniser</source>
        <translation>für den Erkenner</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Please check:</source>
        <translation>Bitte prüfen:</translation>
    </message>
    <message>
        <source>Features hold no times. Their frames a second:</source>
        <translation>Merkmale enthalten keine Zeiten. Ihre Frames pro Sekunde:</translation>
    </message>
    <message>
        <source>Import and align</source>
        <translation>Importieren und ausrichten</translation>
    </message>
</context>
<context>
    <name>warpline::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>warpline::KeysDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>To change a key, double-click a command and press the new key. A key in use moves to the new command.</source>
        <translation>Um eine Taste zu ändern, doppelklicken Sie auf einen Befehl und drücken die neue Taste. Eine schon belegte Taste geht an den neuen Befehl über.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Neue Taste:</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Restore all defaults</source>
        <translation>Alle zurücksetzen</translation>
    </message>
</context>
<context>
    <name>warpline::KnowledgePage</name>
    <message>
        <source>About the words</source>
        <translation>Über die Wörter</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Die Wörter werden gelesen…</translation>
    </message>
    <message>
        <source>Stopped. Open this page again to go on.</source>
        <translation>Abgebrochen. Öffnen Sie diese Seite erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>Verben</translation>
    </message>
    <message>
        <source>Affordance</source>
        <translation>Affordanz</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Wort suchen</translation>
    </message>
    <message>
        <source>Add nouns…</source>
        <translation>Nomen hinzufügen…</translation>
    </message>
    <message>
        <source>Add verbs…</source>
        <translation>Verben hinzufügen…</translation>
    </message>
    <message>
        <source>Filled words are seen, and dashed ones unseen. Drag to pan and scroll to zoom. Changes count at the next retrain.</source>
        <translation>Gefüllte Wörter sind gesehen, gestrichelte ungesehen. Ziehen verschiebt, Scrollen zoomt. Änderungen gelten ab dem nächsten Training.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>There are no words here yet. They come from your labels and examples, or you can add some.</source>
        <translation>Hier gibt es noch keine Wörter. Sie stammen aus Ihren Labels und Beispielen, oder Sie fügen welche hinzu.</translation>
    </message>
    <message>
        <source>Verbs to recognise, separated by commas:</source>
        <translation>Zu erkennende Verben, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Nouns to recognise, separated by commas:</source>
        <translation>Zu erkennende Nomen, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Link “%1” to</source>
        <translation>„%1“ verknüpfen mit</translation>
    </message>
</context>
<context>
    <name>warpline::LabelChart</name>
    <message>
        <source>(gap)</source>
        <translation>(Lücke)</translation>
    </message>
    <message>
        <source>Confirm some segments, and this shows how well the model would have done without you.</source>
        <translation>Bestätigen Sie einige Segmente, dann sehen Sie hier, wie gut das Modell ohne Sie gewesen wäre.</translation>
    </message>
    <message>
        <source>Align the videos, and this shows their segments.</source>
        <translation>Richten Sie die Videos aus, dann sehen Sie hier ihre Segmente.</translation>
    </message>
</context>
<context>
    <name>warpline::LabelKeys</name>
    <message>
        <source>There are no labels with keys yet. Add some under Labels.</source>
        <translation>Es gibt noch keine Labels mit Tasten. Fügen Sie welche unter „Labels“ hinzu.</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>Type a label</source>
        <translation>Label eingeben</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>There is no step in that. Gaps need not be written.</source>
        <translation>Darin steht kein Schritt. Lücken müssen nicht aufgeschrieben werden.</translation>
    </message>
</context>
<context>
    <name>warpline::LabelsDialog</name>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Double-click a cell to change it throughout the project. An event&apos;s key marks a moment instead of starting a segment.</source>
        <translation>Doppelklicken Sie auf eine Zelle, um sie im ganzen Projekt zu ändern. Die Taste eines Ereignisses markiert einen Moment, statt ein Segment zu beginnen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Name of the new label:</source>
        <translation>Name des neuen Labels:</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Zusammenführen mit…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Merge &quot;%1&quot; into</source>
        <translation>„%1“ zusammenführen mit</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>warpline::LossPlot</name>
    <message>
        <source>Training curves</source>
        <translation>Trainingskurven</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>── cost of the transcript</source>
        <translation>── Kosten des Transkripts</translation>
    </message>
    <message>
        <source>── loss of verbs</source>
        <translation>── Verlust der Verben</translation>
    </message>
    <message>
        <source>╌╌ hinge</source>
        <translation>╌╌ Hinge-Verlust</translation>
    </message>
    <message>
        <source>╌╌ loss of nouns</source>
        <translation>╌╌ Verlust der Nomen</translation>
    </message>
</context>
<context>
    <name>warpline::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>&amp;Transcript</source>
        <translation>&amp;Transkript</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>%1 – Warpline</source>
        <translation>%1 – Warpline</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>Tea&amp;m</source>
        <translation>Tea&amp;m</translation>
    </message>
    <message>
        <source>%1 (blind)</source>
        <translation>%1 (blind)</translation>
    </message>
</context>
<context>
    <name>warpline::MediaLoader</name>
    <message>
        <source>These features have no video to show.</source>
        <translation>Zu diesen Merkmalen gibt es kein Video.</translation>
    </message>
</context>
<context>
    <name>warpline::Mediator</name>
    <message>
        <source>Merging</source>
        <translation>Wird zusammengeführt</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Over the frames that both have reviewed. %1</source>
        <translation>Bezogen auf die Frames, die beide geprüft haben. %1</translation>
    </message>
    <message>
        <source>This is a blind copy already. To leave it, open the project that it came from.</source>
        <translation>Dies ist bereits eine Blindkopie. Um sie zu verlassen, öffnen Sie das Projekt, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>There are no conflicts to decide.</source>
        <translation>Es gibt keine Konflikte zu entscheiden.</translation>
    </message>
    <message>
        <source>All conflicts are decided.</source>
        <translation>Alle Konflikte sind entschieden.</translation>
    </message>
</context>
<context>
    <name>warpline::Picker</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>warpline::PlayerView</name>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Before: frame %1</source>
        <translation>Davor: Frame %1</translation>
    </message>
    <message>
        <source>After: frame %1</source>
        <translation>Danach: Frame %1</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>not coded</source>
        <translation>nicht kodiert</translation>
    </message>
</context>
<context>
    <name>warpline::ProjectFiles</name>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>Abgebrochen. Fertiges bleibt erhalten.</translation>
    </message>
    <message>
        <source>The export has not finished yet.</source>
        <translation>Der Export ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>Videos werden gesucht</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>%1 gefunden.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1 counts frames at a rate that it does not give. For Label Studio, that is the frameRate in its config.

Frames a second:</source>
        <translation>%1 zählt Frames mit einer Bildrate, die nicht angegeben ist. Bei Label Studio ist das die frameRate in der Konfiguration.

Frames pro Sekunde:</translation>
    </message>
    <message>
        <source>No video of this project is named in %1.</source>
        <translation>In %1 wird kein Video dieses Projekts genannt.</translation>
    </message>
    <message>
        <source>Add it to the open video</source>
        <translation>Zum geöffneten Video hinzufügen</translation>
    </message>
</context>
<context>
    <name>warpline::ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Transitions to review</source>
        <translation>Zu prüfende Übergänge</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>spot check</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>All videos</source>
        <translation>Alle Videos</translation>
    </message>
    <message>
        <source>One typical video, confirmed from start to end, teaches where you put boundaries.</source>
        <translation>An einem typischen Video, von Anfang bis Ende bestätigt, lernt das Modell, wo Sie Grenzen setzen.</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1 → %2%3</source>
        <translation>%1 → %2%3</translation>
    </message>
    <message>
        <source>%1 accepts, %2 %3 nudge, %4 plays around it, %5 opens or closes a gap.</source>
        <translation>%1 nimmt an, %2 %3 verschieben, %4 spielt die Umgebung ab, %5 öffnet oder schließt eine Lücke.</translation>
    </message>
    <message>
        <source>%1 confirms this segment. %2 goes to the most useful question.</source>
        <translation>%1 bestätigt dieses Segment. %2 führt zur nützlichsten Frage.</translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation>Bereit zur Prüfung</translation>
    </message>
    <message>
        <source>Press %1 to start with the most useful question.</source>
        <translation>Drücken Sie %1, um mit der nützlichsten Frage zu beginnen.</translation>
    </message>
    <message>
        <source>Nothing left to review here</source>
        <translation>Hier ist nichts mehr zu prüfen</translation>
    </message>
    <message>
        <source>%1 goes on to the next video that needs it.</source>
        <translation>%1 führt zum nächsten Video, das geprüft werden muss.</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Noch nichts zu prüfen</translation>
    </message>
    <message>
        <source>Once a transcript is aligned, its doubtful boundaries are listed here.</source>
        <translation>Sobald ein Transkript ausgerichtet ist, stehen hier seine unsicheren Grenzen.</translation>
    </message>
    <message>
        <source>This video is typical: confirm all of it first</source>
        <translation>Typisches Video: zuerst ganz bestätigen</translation>
    </message>
    <message>
        <source>Start with a typical video: %1</source>
        <translation>Mit typischem Video beginnen: %1</translation>
    </message>
    <message>
        <source>To review: %1</source>
        <translation>Zu prüfen: %1</translation>
    </message>
    <message>
        <source>± %1 s</source>
        <translation>± %1 s</translation>
    </message>
    <message>
        <source>Working blind</source>
        <translation>Sie arbeiten blind</translation>
    </message>
    <message>
        <source>Steps start out evenly spread. Drag each boundary, or press %1 at it while playing.</source>
        <translation>Die Schritte sind anfangs gleichmäßig verteilt. Ziehen Sie jede Grenze an ihren Platz, oder drücken Sie dort beim Abspielen %1.</translation>
    </message>
</context>
<context>
    <name>warpline::Reviewer</name>
    <message>
        <source>Nothing is left to review.</source>
        <translation>Es ist nichts mehr zu prüfen.</translation>
    </message>
    <message>
        <source>All of this tier is confirmed.</source>
        <translation>Diese Spur ist vollständig bestätigt.</translation>
    </message>
</context>
<context>
    <name>warpline::SideTabs</name>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Check (%1)</source>
        <translation>Kontrolle (%1)</translation>
    </message>
    <message>
        <source>Conflicts (%1)</source>
        <translation>Konflikte (%1)</translation>
    </message>
</context>
<context>
    <name>warpline::SplitsDialog</name>
    <message>
        <source>Subjects and test videos</source>
        <translation>Probanden und Testvideos</translation>
    </message>
    <message>
        <source>No model learns from a test video, so it gives a fair score. The videos of one subject go together. Double-click to name a subject.</source>
        <translation>Aus einem Testvideo lernt kein Modell, daher liefert es eine faire Bewertung. Die Videos eines Probanden bleiben zusammen. Mit einem Doppelklick benennen Sie einen Probanden.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Proband</translation>
    </message>
    <message>
        <source>For testing</source>
        <translation>Zum Testen</translation>
    </message>
    <message>
        <source>Guess subjects from names</source>
        <translation>Probanden aus den Namen erraten</translation>
    </message>
</context>
<context>
    <name>warpline::StartPage</name>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>Drop a folder of videos here to begin.</source>
        <translation>Ziehen Sie einen Ordner mit Videos hierher, um zu beginnen.</translation>
    </message>
    <message>
        <source>Beside each video, put a text file of the same name that lists its actions in order, one a line. Warpline places the boundaries and shows where it is unsure. You can also write the lists here.</source>
        <translation>Legen Sie neben jedes Video eine gleichnamige Textdatei, die seine Aktionen der Reihe nach nennt, eine pro Zeile. Warpline setzt die Grenzen und zeigt, wo es unsicher ist. Sie können die Listen auch hier schreiben.</translation>
    </message>
</context>
<context>
    <name>warpline::StatusBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Review so far</source>
        <translation>Stand der Prüfung</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 confirmed</source>
        <translation>%1 bestätigt</translation>
    </message>
    <message>
        <source>blind</source>
        <translation>blind</translation>
    </message>
    <message>
        <source>expected accuracy %1</source>
        <translation>erwartete Genauigkeit %1</translation>
    </message>
    <message>
        <source>accuracy not checked yet</source>
        <translation>Genauigkeit noch nicht überprüft</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>warpline::Suggester</name>
    <message>
        <source>◇ marks a word that it has seen no example of.</source>
        <translation>◇ kennzeichnet ein Wort, für das der Erkenner kein Beispiel gesehen hat.</translation>
    </message>
    <message>
        <source>These are guesses from the words alone. Confirm some segments, then retrain.</source>
        <translation>Das sind Vermutungen allein aus den Wörtern. Bestätigen Sie einige Segmente, und trainieren Sie dann neu.</translation>
    </message>
    <message>
        <source>Suggesting has been stopped.</source>
        <translation>Das Vorschlagen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Select a segment, or put the playhead on one, to see what it may show.</source>
        <translation>Wählen Sie ein Segment aus, oder setzen Sie die Abspielposition darauf, um zu sehen, was es zeigen könnte.</translation>
    </message>
    <message>
        <source>Suggestions need pictures, and this video has only features.</source>
        <translation>Vorschläge brauchen Bilder, und dieses Video hat nur Merkmale.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Suggestions need a model that knows pictures and words. Your videos stay on this computer.</source>
        <translation>Vorschläge brauchen ein Modell, das Bilder und Wörter kennt. Ihre Videos bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Download it (0.9 GB)</source>
        <translation>Herunterladen (0,9 GB)</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird betrachtet…</translation>
    </message>
    <message>
        <source>A blind copy shows no suggestions.</source>
        <translation>Eine Blindkopie zeigt keine Vorschläge.</translation>
    </message>
</context>
<context>
    <name>warpline::SuggestionsPanel</name>
    <message>
        <source>About the suggestions</source>
        <translation>Über die Vorschläge</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>The chance of the whole action</source>
        <translation>Die Wahrscheinlichkeit der ganzen Aktion</translation>
    </message>
    <message>
        <source>The chance of its verb</source>
        <translation>Die Wahrscheinlichkeit des Verbs</translation>
    </message>
    <message>
        <source>The chance of its noun</source>
        <translation>Die Wahrscheinlichkeit des Nomens</translation>
    </message>
    <message>
        <source>Affordance: how well the verb goes with the noun</source>
        <translation>Affordanz: wie gut das Verb zum Nomen passt</translation>
    </message>
    <message>
        <source>No segment</source>
        <translation>Kein Segment</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>warpline::Text</name>
    <message>
        <source>needs a positive number of frames a second, such as 15 or 30000/1001</source>
        <translation>braucht eine positive Zahl von Frames pro Sekunde, etwa 15 oder 30000/1001</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help and exit</source>
        <translation>Diese Hilfe ausgeben und beenden</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Die Version ausgeben und beenden</translation>
    </message>
    <message>
        <source>A project, or a folder of videos, to open in the window</source>
        <translation>Ein Projekt oder ein Ordner mit Videos zum Öffnen im Fenster</translation>
    </message>
    <message>
        <source>A first run:
  warpline import kitchen.warpline ~/kitchen
  warpline align kitchen.warpline
  warpline export kitchen.warpline results --format csv

Exit status: 0 for success, 2 for a call that does not parse, 1 for any other failure.</source>
        <translation>Für den Anfang:
  warpline import kitchen.warpline ~/kitchen
  warpline align kitchen.warpline
  warpline export kitchen.warpline results --format csv

Exit-Status: 0 bei Erfolg, 2 bei einem ungültigen Aufruf, 1 bei jedem anderen Fehler.</translation>
    </message>
    <message>
        <source>Measure the videos&apos; motion and appearance ahead of time</source>
        <translation>Bewegung und Aussehen der Videos vorab messen</translation>
    </message>
    <message>
        <source>Show how far each video has come</source>
        <translation>Den Stand jedes Videos zeigen</translation>
    </message>
    <message>
        <source>Show this tier instead of the first</source>
        <translation>Diese Spur statt der ersten zeigen</translation>
    </message>
    <message>
        <source>Make a synthetic sample project and align it, in the window if there is a display</source>
        <translation>Ein synthetisches Demoprojekt erzeugen und ausrichten, im Fenster, falls es eine Anzeige gibt</translation>
    </message>
    <message>
        <source>Where to put it, instead of your data folder</source>
        <translation>Der Speicherort, statt Ihres Datenordners</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Example:
  warpline </source>
        <translation>Beispiel:
  warpline </translation>
    </message>
    <message>
        <source>The project file, such as kitchen.warpline</source>
        <translation>Die Projektdatei, etwa kitchen.warpline</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>appearance goes with motion, as motion,appearance</source>
        <translation>appearance geht nur zusammen mit motion, als motion,appearance</translation>
    </message>
    <message>
        <source>What to measure in videos that have no .npy features. The default is motion,appearance</source>
        <translation>Was in Videos ohne .npy-Merkmale gemessen wird. Standard ist motion,appearance</translation>
    </message>
    <message>
        <source>Where to compute. With auto, a CUDA device takes the work that it does faster</source>
        <translation>Wo gerechnet wird. Mit auto übernimmt ein CUDA-Gerät, was es schneller erledigt</translation>
    </message>
    <message>
        <source>Add videos, features and transcripts, making the project if need be</source>
        <translation>Videos, Merkmale und Transkripte hinzufügen und das Projekt bei Bedarf anlegen</translation>
    </message>
    <message>
        <source>import kitchen.warpline ~/kitchen

Files are paired by name, side by side or in videos/, features/ and transcripts/.
A transcript is NAME.txt with one step a line, or one table with the columns video and step.
Stills and clips in VERB/NOUN folders are examples for the recogniser, and boxes.csv says where hands
and objects are. A trailing ? marks a step that may not have happened. 
Importing twice adds nothing.</source>
        <translation>import kitchen.warpline ~/kitchen

Dateien werden nach Namen zugeordnet, nebeneinander oder in videos/, features/ und transcripts/.
Ein Transkript ist NAME.txt mit einem Schritt pro Zeile oder eine Tabelle mit den Spalten video und step.
Standbilder und Clips in Ordnern VERB/NOMEN sind Beispiele für den Erkenner, und boxes.csv gibt an, wo Hände
und Objekte sind. Ein ? am Ende kennzeichnet einen Schritt, der vielleicht nicht stattfand.
Ein zweiter Import fügt nichts hinzu.</translation>
    </message>
    <message>
        <source>Folders or files</source>
        <translation>Ordner oder Dateien</translation>
    </message>
    <message>
        <source>The width of the features, if the wrong axis was taken for time</source>
        <translation>Die Breite der Merkmale, falls die falsche Achse als Zeit genommen wurde</translation>
    </message>
    <message>
        <source>A table of label, verb and noun</source>
        <translation>Eine Tabelle mit label, verb und noun</translation>
    </message>
    <message>
        <source>Whether the files lie in VERB/NOUN folders, if that was judged wrongly</source>
        <translation>Ob die Dateien in Ordnern VERB/NOMEN liegen, falls das falsch erkannt wurde</translation>
    </message>
    <message>
        <source>The video that they are of, if their names do not say</source>
        <translation>Das zugehörige Video, falls es nicht aus ihren Namen hervorgeht</translation>
    </message>
    <message>
        <source>Put the transcripts on this tier instead of the first</source>
        <translation>Die Transkripte auf diese Spur statt auf die erste legen</translation>
    </message>
    <message>
        <source>Place every step of every transcript</source>
        <translation>Jeden Schritt jedes Transkripts platzieren</translation>
    </message>
    <message>
        <source>Align only this tier</source>
        <translation>Nur diese Spur ausrichten</translation>
    </message>
    <message>
        <source>List the transitions not yet pinned, most useful first</source>
        <translation>Die noch nicht verankerten Übergänge auflisten, die nützlichsten zuerst</translation>
    </message>
    <message>
        <source>List this tier instead of the first</source>
        <translation>Diese Spur statt der ersten auflisten</translation>
    </message>
    <message>
        <source>List the steps that seem not to fit their video, most suspect first</source>
        <translation>Die Schritte auflisten, die nicht zu ihrem Video zu passen scheinen, die verdächtigsten zuerst</translation>
    </message>
    <message>
        <source>Check only this tier</source>
        <translation>Nur diese Spur kontrollieren</translation>
    </message>
    <message>
        <source>Show each label&apos;s recall and boundary error, from the queue&apos;s spot checks</source>
        <translation>Trefferquote und Grenzfehler jedes Labels zeigen, nach den Stichproben der Warteschlange</translation>
    </message>
    <message>
        <source>Add pins from a table, and re-align around them</source>
        <translation>Anker aus einer Tabelle hinzufügen und ihre Umgebung neu ausrichten</translation>
    </message>
    <message>
        <source>pin kitchen.warpline pins.csv

The edge is start, end (the first frame after the step) or inside. Steps and frames count from 0.
One contradiction refuses the whole file.</source>
        <translation>pin kitchen.warpline pins.csv

Die Spalte edge enthält start, end (der erste Frame nach dem Schritt) oder inside. Schritte und Frames zählen ab 0.
Bei einem einzigen Widerspruch wird die ganze Datei abgelehnt.</translation>
    </message>
    <message>
        <source>A table with the columns video, step, edge and frame</source>
        <translation>Eine Tabelle mit den Spalten video, step, edge und frame</translation>
    </message>
    <message>
        <source>Pin this tier instead of the first</source>
        <translation>Diese Spur statt der ersten verankern</translation>
    </message>
    <message>
        <source>Write the result, and say how much of it is unreviewed</source>
        <translation>Das Ergebnis schreiben und angeben, wie viel davon ungeprüft ist</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>Leave out what no person has confirmed</source>
        <translation>Weglassen, was niemand bestätigt hat</translation>
    </message>
    <message>
        <source>Also replace files that are not an unchanged export</source>
        <translation>Auch Dateien ersetzen, die kein unveränderter Export sind</translation>
    </message>
    <message>
        <source>Export only this tier</source>
        <translation>Nur diese Spur exportieren</translation>
    </message>
    <message>
        <source>Compare frame labels with the truth, in percent</source>
        <translation>Frame-Labels mit der Referenz vergleichen, in Prozent</translation>
    </message>
    <message>
        <source>A file a video, with one label a frame</source>
        <translation>Eine Datei pro Video, mit einem Label pro Frame</translation>
    </message>
    <message>
        <source>The same for the truth</source>
        <translation>Dasselbe für die Referenz</translation>
    </message>
    <message>
        <source>The label of gaps, if it is not background</source>
        <translation>Das Label der Lücken, falls es nicht background ist</translation>
    </message>
    <message>
        <source>Warpline labels actions in video. Give it videos and the steps in each, and it places the boundaries.</source>
        <translation>Warpline annotiert Aktionen in Videos. Geben Sie ihm Videos und deren Schritte, und es setzt die Grenzen.</translation>
    </message>
    <message>
        <source>is neither a command nor a project or folder</source>
        <translation>ist weder ein Befehl noch ein Projekt oder Ordner</translation>
    </message>
    <message>
        <source>Scored %1.</source>
        <translation>%1 bewertet.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%1, file missing</source>
        <translation>%1, Datei fehlt</translation>
    </message>
    <message>
        <source>%1, labels: %2, reviewed: %3.</source>
        <translation>%1, Labels: %2, geprüft: %3.</translation>
    </message>
    <message>
        <source>The synthetic sample project is %1</source>
        <translation>Das synthetische Demoprojekt ist %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>, %1 left</source>
        <translation>, noch %1</translation>
    </message>
    <message>
        <source>Train a new version of the model, and use it unless it is worse</source>
        <translation>Eine neue Version des Modells trainieren und verwenden, sofern sie nicht schlechter ist</translation>
    </message>
    <message>
        <source>train kitchen.warpline

Ctrl+C stops it, and the same command then carries on from a checkpoint or the cache.</source>
        <translation>train kitchen.warpline

Strg+C bricht ab, und derselbe Befehl macht dann ab einem Zwischenstand oder dem Cache weiter.</translation>
    </message>
    <message>
        <source>The model that places steps, or the one that recognises verbs and nouns</source>
        <translation>Das Modell, das Schritte platziert, oder das, das Verben und Nomen erkennt</translation>
    </message>
    <message>
        <source>Warpline&apos;s own, the paper&apos;s, or a variant of one</source>
        <translation>Das von Warpline, das der Veröffentlichung oder eine Variante davon</translation>
    </message>
    <message>
        <source>How the recogniser links verbs</source>
        <translation>Wie der Erkenner Verben verknüpft</translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <translation>Derselbe Startwert ergibt dasselbe Modell</translation>
    </message>
    <message>
        <source>How long to train</source>
        <translation>Wie lange trainiert wird</translation>
    </message>
    <message>
        <source>Do not carry on from a checkpoint</source>
        <translation>Nicht ab einem Zwischenstand weitermachen</translation>
    </message>
    <message>
        <source>Train only for this tier</source>
        <translation>Nur für diese Spur trainieren</translation>
    </message>
    <message>
        <source>Suggest a transcript and segments for each video that has none</source>
        <translation>Für jedes Video ohne Transkript ein Transkript und Segmente vorschlagen</translation>
    </message>
    <message>
        <source>Choose among the known transcripts, instead of finding any order</source>
        <translation>Unter den bekannten Transkripten wählen, statt eine beliebige Reihenfolge zu suchen</translation>
    </message>
    <message>
        <source>Segment this tier instead of the first</source>
        <translation>Diese Spur statt der ersten segmentieren</translation>
    </message>
    <message>
        <source>List the trained versions, or use, export or import one</source>
        <translation>Die trainierten Versionen auflisten oder eine verwenden, exportieren oder importieren</translation>
    </message>
    <message>
        <source>Use this version, or none</source>
        <translation>Diese Version verwenden, oder mit none keine</translation>
    </message>
    <message>
        <source>Whose versions --use none puts aside</source>
        <translation>Wessen Versionen --use none beiseitelegt</translation>
    </message>
    <message>
        <source>Write the version in use to a file</source>
        <translation>Die verwendete Version in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Export this version instead</source>
        <translation>Stattdessen diese Version exportieren</translation>
    </message>
    <message>
        <source>Replace a model file of that name</source>
        <translation>Eine Modelldatei dieses Namens ersetzen</translation>
    </message>
    <message>
        <source>Use a model from another project</source>
        <translation>Ein Modell aus einem anderen Projekt verwenden</translation>
    </message>
    <message>
        <source>Import it for this tier instead of the first</source>
        <translation>Es für diese Spur statt für die erste importieren</translation>
    </message>
    <message>
        <source>Show or set subjects, and the test videos that no model learns from</source>
        <translation>Probanden und die Testvideos, aus denen kein Modell lernt, zeigen oder festlegen</translation>
    </message>
    <message>
        <source>A table of video with subject or split, or a list of test videos</source>
        <translation>Eine Tabelle mit video und subject oder split, oder eine Liste von Testvideos</translation>
    </message>
    <message>
        <source>Take subjects from the videos&apos; names</source>
        <translation>Probanden den Namen der Videos entnehmen</translation>
    </message>
    <message>
        <source>Keep these subjects or videos for testing</source>
        <translation>Diese Probanden oder Videos zum Testen zurückhalten</translation>
    </message>
    <message>
        <source>First make all videos training videos</source>
        <translation>Zuerst alle Videos zu Trainingsvideos machen</translation>
    </message>
    <message>
        <source>Rank verb–noun pairs for clips or stills</source>
        <translation>Verb-Nomen-Paare für Clips oder Standbilder in eine Rangfolge bringen</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>Dateien oder Ordner</translation>
    </message>
    <message>
        <source>Choose among these verbs instead of the project&apos;s</source>
        <translation>Unter diesen Verben statt unter denen des Projekts wählen</translation>
    </message>
    <message>
        <source>Choose among these nouns instead of the project&apos;s</source>
        <translation>Unter diesen Nomen statt unter denen des Projekts wählen</translation>
    </message>
    <message>
        <source>How many pairs to give: 3, or in JSON 100, unless you say</source>
        <translation>Wie viele Paare ausgegeben werden: ohne Angabe 3, in JSON 100</translation>
    </message>
    <message>
        <source>Score how well verbs go with nouns, from 0 to 1</source>
        <translation>Bewerten, wie gut Verben zu Nomen passen, von 0 bis 1</translation>
    </message>
    <message>
        <source>A table with the columns verb and noun</source>
        <translation>Eine Tabelle mit den Spalten verb und noun</translation>
    </message>
    <message>
        <source>Also use what this project has confirmed and stated</source>
        <translation>Auch nutzen, was in diesem Projekt bestätigt und festgelegt ist</translation>
    </message>
    <message>
        <source>Also learn from these English sentences, one a line</source>
        <translation>Auch aus diesen englischen Sätzen lernen, einer pro Zeile</translation>
    </message>
    <message>
        <source>List the verbs and nouns with their senses, or say more about them</source>
        <translation>Die Verben und Nomen mit ihren Bedeutungen auflisten oder Angaben zu ihnen machen</translation>
    </message>
    <message>
        <source>Add these verbs</source>
        <translation>Diese Verben hinzufügen</translation>
    </message>
    <message>
        <source>Add these nouns</source>
        <translation>Diese Nomen hinzufügen</translation>
    </message>
    <message>
        <source>Link verbs by this copy of VerbNet, a ZIP archive or a folder</source>
        <translation>Verben nach dieser Kopie von VerbNet verknüpfen, einem ZIP-Archiv oder Ordner</translation>
    </message>
    <message>
        <source>Learn what goes together from these English sentences, one a line</source>
        <translation>Aus diesen englischen Sätzen lernen, was zusammenpasst, einer pro Zeile</translation>
    </message>
    <message>
        <source>State that a pair makes sense</source>
        <translation>Festlegen, dass ein Paar sinnvoll ist</translation>
    </message>
    <message>
        <source>State that it does not</source>
        <translation>Festlegen, dass es das nicht ist</translation>
    </message>
    <message>
        <source>Say more about words</source>
        <translation>Angaben zu Wörtern machen</translation>
    </message>
    <message>
        <source>No trained recogniser is in use, so this goes by the words alone. See train --method dark.</source>
        <translation>Es wird kein trainierter Erkenner verwendet, daher zählen nur die Wörter. Siehe train --method dark.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>%1 (unseen)</source>
        <translation>%1 (ungesehen)</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Wortart</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>has not been aligned, so its doubts are unknown.</source>
        <translation>wurde nicht ausgerichtet, daher sind seine Unsicherheiten unbekannt.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Doubt, s</source>
        <translation>Unsicherheit, s</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>%1 (spot check)</source>
        <translation>%1 (Stichprobe)</translation>
    </message>
    <message>
        <source>%1 is a typical video. Confirming all of it first teaches where you put boundaries.</source>
        <translation>%1 ist ein typisches Video. Bestätigen Sie es zuerst ganz, dann lernt das Modell, wo Sie Grenzen setzen.</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Verdacht</translation>
    </message>
    <message>
        <source>No step is likely to be wrong.</source>
        <translation>Kein Schritt scheint falsch zu sein.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Boundary error</source>
        <translation>Grenzfehler</translation>
    </message>
    <message>
        <source>No model has been trained yet.</source>
        <translation>Es wurde noch kein Modell trainiert.</translation>
    </message>
    <message>
        <source>Say which model to export, with --version.</source>
        <translation>Geben Sie mit --version an, welches Modell exportiert werden soll.</translation>
    </message>
    <message>
        <source>The method %1 has no recipe %2.</source>
        <translation>Die Methode %1 hat kein Rezept %2.</translation>
    </message>
    <message>
        <source>Wrote version %1 to %2.</source>
        <translation>Version %1 wurde nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Proband</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for the commands.</source>
        <translation>Es gibt keine Anzeige für das Fenster. Die Befehle nennt --help.</translation>
    </message>
    <message>
        <source>Stopped. What was finished is kept; run the command again to go on.</source>
        <translation>Abgebrochen. Fertiges bleibt erhalten; führen Sie den Befehl erneut aus, um fortzufahren.</translation>
    </message>
    <message>
        <source>Note at frame %1:</source>
        <translation>Notiz bei Frame %1:</translation>
    </message>
    <message>
        <source>A boundary cannot be deleted. Merge its segments, or select one to delete.</source>
        <translation>Eine Grenze lässt sich nicht löschen. Führen Sie ihre Segmente zusammen, oder wählen Sie eines zum Löschen aus.</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>Copy the steps of</source>
        <translation>Schritte kopieren von</translation>
    </message>
    <message>
        <source>Add a tier…</source>
        <translation>Spur hinzufügen…</translation>
    </message>
    <message>
        <source>Name of the new tier, such as &quot;left hand&quot;:</source>
        <translation>Name der neuen Spur, etwa „linke Hand“:</translation>
    </message>
    <message>
        <source>Rename this tier…</source>
        <translation>Diese Spur umbenennen…</translation>
    </message>
    <message>
        <source>Name of this tier:</source>
        <translation>Name dieser Spur:</translation>
    </message>
    <message>
        <source>Delete this tier</source>
        <translation>Diese Spur löschen</translation>
    </message>
    <message>
        <source>Note (clear it to remove it):</source>
        <translation>Notiz (zum Entfernen leeren):</translation>
    </message>
    <message>
        <source>Remove the mark at frame %1?</source>
        <translation>Die Markierung bei Frame %1 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Accept and go on, or mark a boundary while playing</source>
        <translation>Annehmen und weiter, oder beim Abspielen eine Grenze setzen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Next doubtful boundary</source>
        <translation>Nächste unsichere Grenze</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Review across all videos</source>
        <translation>Über alle Videos hinweg prüfen</translation>
    </message>
    <message>
        <source>Cancel the move, or deselect</source>
        <translation>Verschieben abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Confirm the transition</source>
        <translation>Den Übergang bestätigen</translation>
    </message>
    <message>
        <source>Confirm the segment</source>
        <translation>Das Segment bestätigen</translation>
    </message>
    <message>
        <source>Confirm the whole video</source>
        <translation>Das ganze Video bestätigen</translation>
    </message>
    <message>
        <source>The step starts at the playhead</source>
        <translation>Der Schritt beginnt an der Abspielposition</translation>
    </message>
    <message>
        <source>The step ends after the playhead</source>
        <translation>Der Schritt endet nach der Abspielposition</translation>
    </message>
    <message>
        <source>The step is at the playhead</source>
        <translation>Der Schritt liegt an der Abspielposition</translation>
    </message>
    <message>
        <source>Remove pins</source>
        <translation>Anker entfernen</translation>
    </message>
    <message>
        <source>Open or close a gap</source>
        <translation>Lücke öffnen oder schließen</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Split at the playhead</source>
        <translation>An der Abspielposition teilen</translation>
    </message>
    <message>
        <source>Merge with the next segment</source>
        <translation>Mit dem nächsten Segment zusammenführen</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Set or remove a flag</source>
        <translation>Fähnchen setzen oder entfernen</translation>
    </message>
    <message>
        <source>Type a step</source>
        <translation>Schritt eingeben</translation>
    </message>
    <message>
        <source>Choose a label by name…</source>
        <translation>Label nach Namen wählen…</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>Label…</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Den Schritt löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Make the step optional or required</source>
        <translation>Den Schritt optional oder verbindlich machen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Den Schritt nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Den Schritt nach unten verschieben</translation>
    </message>
    <message>
        <source>Paste a list of steps</source>
        <translation>Liste von Schritten einfügen</translation>
    </message>
    <message>
        <source>Copy steps from another video…</source>
        <translation>Schritte aus einem anderen Video kopieren…</translation>
    </message>
    <message>
        <source>Copy from…</source>
        <translation>Kopieren von…</translation>
    </message>
    <message>
        <source>Label keys relabel</source>
        <translation>Label-Tasten ändern das Label</translation>
    </message>
    <message>
        <source>Label keys write steps</source>
        <translation>Label-Tasten schreiben Schritte</translation>
    </message>
    <message>
        <source>Label keys code by hand</source>
        <translation>Label-Tasten kodieren von Hand</translation>
    </message>
    <message>
        <source>The language changes when you next start Warpline.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Warpline.</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>Train a network on all transcripts and corrections, in the background</source>
        <translation>Im Hintergrund ein Netz mit allen Transkripten und Korrekturen trainieren</translation>
    </message>
    <message>
        <source>Suggest transcripts for videos with none</source>
        <translation>Transkripte für Videos ohne Transkript vorschlagen</translation>
    </message>
    <message>
        <source>Suggest transcripts</source>
        <translation>Transkripte vorschlagen</translation>
    </message>
    <message>
        <source>Subjects and test videos…</source>
        <translation>Probanden und Testvideos…</translation>
    </message>
    <message>
        <source>Test videos…</source>
        <translation>Testvideos…</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>Modell importieren…</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Retrain the recogniser</source>
        <translation>Den Erkenner neu trainieren</translation>
    </message>
    <message>
        <source>Retrain recogniser</source>
        <translation>Erkenner trainieren</translation>
    </message>
    <message>
        <source>Learn verbs and nouns from all examples and confirmed segments, in the background</source>
        <translation>Im Hintergrund Verben und Nomen aus allen Beispielen und bestätigten Segmenten lernen</translation>
    </message>
    <message>
        <source>Link verbs by a copy of VerbNet…</source>
        <translation>Verben nach einer Kopie von VerbNet verknüpfen…</translation>
    </message>
    <message>
        <source>VerbNet…</source>
        <translation>VerbNet…</translation>
    </message>
    <message>
        <source>Learn what goes together from captions…</source>
        <translation>Aus Bildtexten lernen, was zusammenpasst…</translation>
    </message>
    <message>
        <source>Captions…</source>
        <translation>Bildtexte…</translation>
    </message>
    <message>
        <source>Accept the suggested action</source>
        <translation>Die vorgeschlagene Aktion annehmen</translation>
    </message>
    <message>
        <source>Mark the next suggested action</source>
        <translation>Die nächste vorgeschlagene Aktion markieren</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Compute wherever is faster</source>
        <translation>Dort rechnen, wo es schneller geht</translation>
    </message>
    <message>
        <source>Compute on the processor</source>
        <translation>Auf dem Prozessor rechnen</translation>
    </message>
    <message>
        <source>Compute on the graphics card (CUDA)</source>
        <translation>Auf der Grafikkarte rechnen (CUDA)</translation>
    </message>
    <message>
        <source>Learn afresh and align all</source>
        <translation>Neu lernen und alle ausrichten</translation>
    </message>
    <message>
        <source>Align all</source>
        <translation>Alle ausrichten</translation>
    </message>
    <message>
        <source>Accuracy by label…</source>
        <translation>Genauigkeit nach Label…</translation>
    </message>
    <message>
        <source>Draw a region for this video</source>
        <translation>Bereich für dieses Video einzeichnen</translation>
    </message>
    <message>
        <source>Draw a region for this tier</source>
        <translation>Bereich für diese Spur einzeichnen</translation>
    </message>
    <message>
        <source>Use the whole picture</source>
        <translation>Das ganze Bild verwenden</translation>
    </message>
    <message>
        <source>Use appearance as well as motion</source>
        <translation>Neben der Bewegung auch das Aussehen nutzen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Loop the segment</source>
        <translation>Das Segment wiederholen</translation>
    </message>
    <message>
        <source>Play the segment</source>
        <translation>Das Segment abspielen</translation>
    </message>
    <message>
        <source>Play around the boundary</source>
        <translation>Um die Grenze herum abspielen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>Einen Frame vor</translation>
    </message>
    <message>
        <source>One second back</source>
        <translation>Eine Sekunde zurück</translation>
    </message>
    <message>
        <source>One second forward</source>
        <translation>Eine Sekunde vor</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Next segment</source>
        <translation>Nächstes Segment</translation>
    </message>
    <message>
        <source>Previous segment</source>
        <translation>Vorheriges Segment</translation>
    </message>
    <message>
        <source>Next boundary</source>
        <translation>Nächste Grenze</translation>
    </message>
    <message>
        <source>Previous boundary</source>
        <translation>Vorherige Grenze</translation>
    </message>
    <message>
        <source>Warpline projects (*.warpline)</source>
        <translation>Warpline-Projekte (*.warpline)</translation>
    </message>
    <message>
        <source>Go to video</source>
        <translation>Gehe zu Video</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Try the synthetic sample</source>
        <translation>Das synthetische Demoprojekt ausprobieren</translation>
    </message>
    <message>
        <source>Add videos or transcripts…</source>
        <translation>Videos oder Transkripte hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add timed annotations…</source>
        <translation>Annotationen mit Zeiten hinzufügen…</translation>
    </message>
    <message>
        <source>Find moved videos…</source>
        <translation>Verschobene Videos suchen…</translation>
    </message>
    <message>
        <source>Remove this video from the project</source>
        <translation>Dieses Video aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There is no need to save: every change is saved as you make it.</source>
        <translation>Speichern ist nicht nötig: Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Das Projekt schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>Labels…</translation>
    </message>
    <message>
        <source>Find a label…</source>
        <translation>Label suchen…</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>Label suchen</translation>
    </message>
    <message>
        <source>Find notes and flags</source>
        <translation>Notizen und Fähnchen suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Next video</source>
        <translation>Nächstes Video</translation>
    </message>
    <message>
        <source>Previous video</source>
        <translation>Vorheriges Video</translation>
    </message>
    <message>
        <source>Go to video…</source>
        <translation>Gehe zu Video…</translation>
    </message>
    <message>
        <source>Tier above</source>
        <translation>Spur darüber</translation>
    </message>
    <message>
        <source>Tier below</source>
        <translation>Spur darunter</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole video</source>
        <translation>Das ganze Video zeigen</translation>
    </message>
    <message>
        <source>Heatmap shows costs, not chances</source>
        <translation>Heatmap zeigt Kosten statt Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Compare with the previous alignment</source>
        <translation>Mit der vorherigen Ausrichtung vergleichen</translation>
    </message>
    <message>
        <source>Compare with a folder of true labels…</source>
        <translation>Mit einem Ordner von Referenzlabels vergleichen…</translation>
    </message>
    <message>
        <source>Folder of true labels</source>
        <translation>Ordner mit Referenzlabels</translation>
    </message>
    <message>
        <source>Compare with another annotator&apos;s project…</source>
        <translation>Mit dem Projekt einer anderen Person vergleichen…</translation>
    </message>
    <message>
        <source>Another annotator&apos;s project</source>
        <translation>Projekt einer anderen Person</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Befehl suchen…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>Tastenkürzel…</translation>
    </message>
    <message>
        <source>A label needs a name of at most %1 characters.</source>
        <translation>Ein Label braucht einen Namen mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means a gap, so it cannot be a label.</source>
        <translation>„%1“ bedeutet eine Lücke und kann daher kein Label sein.</translation>
    </message>
    <message>
        <source>has no tier &quot;%1&quot;. Its tiers are: %2.</source>
        <translation>hat keine Spur „%1“. Die Spuren sind: %2.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>is larger than the %1 MB allowed for text.</source>
        <translation>ist größer als die für Text erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>das ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>1 video</source>
        <translation>1 Video</translation>
    </message>
    <message numerus="yes">
        <source>%n videos</source>
        <translation>
            <numerusform>%n Video</numerusform>
            <numerusform>%n Videos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 example</source>
        <translation>1 Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>%n examples</source>
        <translation>
            <numerusform>%n Beispiel</numerusform>
            <numerusform>%n Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm boundary</source>
        <translation>Grenze bestätigen</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>Grenze verschieben</translation>
    </message>
    <message>
        <source>Move segment</source>
        <translation>Segment verschieben</translation>
    </message>
    <message>
        <source>Pin start</source>
        <translation>Anfang verankern</translation>
    </message>
    <message>
        <source>Pin end</source>
        <translation>Ende verankern</translation>
    </message>
    <message>
        <source>Pin step</source>
        <translation>Schritt verankern</translation>
    </message>
    <message>
        <source>Confirm transition</source>
        <translation>Übergang bestätigen</translation>
    </message>
    <message>
        <source>This optional step was left out. Pin it to a frame, or delete it.</source>
        <translation>Dieser optionale Schritt wurde ausgelassen. Verankern Sie ihn an einem Frame, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Confirm segment</source>
        <translation>Segment bestätigen</translation>
    </message>
    <message>
        <source>Confirm video</source>
        <translation>Video bestätigen</translation>
    </message>
    <message>
        <source>Close gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>Open gap</source>
        <translation>Lücke öffnen</translation>
    </message>
    <message>
        <source>Put the playhead inside a segment to split it.</source>
        <translation>Setzen Sie die Abspielposition in ein Segment, um es zu teilen.</translation>
    </message>
    <message>
        <source>Split segment</source>
        <translation>Segment teilen</translation>
    </message>
    <message>
        <source>There is no later segment to merge with.</source>
        <translation>Es gibt kein späteres Segment zum Zusammenführen.</translation>
    </message>
    <message>
        <source>Merge segments</source>
        <translation>Segmente zusammenführen</translation>
    </message>
    <message>
        <source>A transcript can have at most %1 steps.</source>
        <translation>Ein Transkript kann höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>That leaves too few frames in the video for the steps around it.</source>
        <translation>So bleiben im Video zu wenige Frames für die umliegenden Schritte.</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, starts at frame %3.</source>
        <translation>Das widerspricht einem Anker: Schritt %1, „%2“, beginnt bei Frame %3.</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, ends at frame %3.</source>
        <translation>Das widerspricht einem Anker: Schritt %1, „%2“, endet bei Frame %3.</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, covers frame %3.</source>
        <translation>Das widerspricht einem Anker: Schritt %1, „%2“, umfasst Frame %3.</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 Paare</translation>
    </message>
    <message>
        <source>Call %1 possible</source>
        <translation>%1 für möglich erklären</translation>
    </message>
    <message>
        <source>Call %1 impossible</source>
        <translation>%1 für unmöglich erklären</translation>
    </message>
    <message>
        <source>Leave %1 to the model</source>
        <translation>%1 dem Modell überlassen</translation>
    </message>
    <message>
        <source>Choose the sense of “%1”</source>
        <translation>Bedeutung von „%1“ wählen</translation>
    </message>
    <message>
        <source>Link “%1” and “%2”</source>
        <translation>„%1“ und „%2“ verknüpfen</translation>
    </message>
    <message>
        <source>Unlink “%1” and “%2”</source>
        <translation>Verknüpfung von „%1“ und „%2“ lösen</translation>
    </message>
    <message>
        <source>Add verbs</source>
        <translation>Verben hinzufügen</translation>
    </message>
    <message>
        <source>Add nouns</source>
        <translation>Nomen hinzufügen</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>“%1” comes from labels, and goes when they do.</source>
        <translation>„%1“ stammt aus Labels und verschwindet erst mit ihnen.</translation>
    </message>
    <message>
        <source>Choose a VerbNet</source>
        <translation>VerbNet wählen</translation>
    </message>
    <message>
        <source>Choose captions</source>
        <translation>Bildtexte wählen</translation>
    </message>
    <message>
        <source>A tier needs a name that no other tier of this video has.</source>
        <translation>Eine Spur braucht einen Namen, den keine andere Spur dieses Videos hat.</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>Label hinzufügen</translation>
    </message>
    <message>
        <source>Merge labels</source>
        <translation>Labels zusammenführen</translation>
    </message>
    <message>
        <source>Edit label</source>
        <translation>Label bearbeiten</translation>
    </message>
    <message>
        <source>Rename label</source>
        <translation>Label umbenennen</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>This label is in use. Merge it into another instead.</source>
        <translation>Dieses Label wird verwendet. Führen Sie es stattdessen mit einem anderen zusammen.</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Add tier</source>
        <translation>Spur hinzufügen</translation>
    </message>
    <message>
        <source>Rename tier</source>
        <translation>Spur umbenennen</translation>
    </message>
    <message>
        <source>A video keeps at least one tier.</source>
        <translation>Ein Video behält mindestens eine Spur.</translation>
    </message>
    <message>
        <source>Delete tier</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>This video is aligned by its own features, so a region would change nothing.</source>
        <translation>Dieses Video wird nach seinen eigenen Merkmalen ausgerichtet, ein Bereich würde also nichts ändern.</translation>
    </message>
    <message>
        <source>Draw region</source>
        <translation>Bereich einzeichnen</translation>
    </message>
    <message>
        <source>Remove video</source>
        <translation>Video entfernen</translation>
    </message>
    <message>
        <source>the split &quot;%1&quot; is not train or test.</source>
        <translation>die Aufteilung „%1“ ist weder train noch test.</translation>
    </message>
    <message>
        <source>%1 to learn from, and %2 to test on.</source>
        <translation>%1 zum Lernen und %2 zum Testen.</translation>
    </message>
    <message>
        <source>there is no video or subject &quot;%1&quot;.</source>
        <translation>es gibt kein Video und keinen Probanden „%1“.</translation>
    </message>
    <message>
        <source>names no videos.</source>
        <translation>nennt keine Videos.</translation>
    </message>
    <message>
        <source>needs a header with the column video, and subject or split.</source>
        <translation>braucht eine Kopfzeile mit der Spalte video sowie subject oder split.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in both train and test.</source>
        <translation>„%1“ steht sowohl in train als auch in test.</translation>
    </message>
    <message>
        <source>Change subjects and test videos</source>
        <translation>Probanden und Testvideos ändern</translation>
    </message>
    <message>
        <source>The running segment starts later, at frame %1. Stop it first.</source>
        <translation>Das laufende Segment beginnt später, bei Frame %1. Beenden Sie es zuerst.</translation>
    </message>
    <message>
        <source>This tier is being coded by hand. Confirm the whole video first, or add a tier.</source>
        <translation>Diese Spur wird von Hand kodiert. Bestätigen Sie zuerst das ganze Video, oder fügen Sie eine Spur hinzu.</translation>
    </message>
    <message>
        <source>Insert step</source>
        <translation>Schritt einfügen</translation>
    </message>
    <message>
        <source>Insert steps</source>
        <translation>Schritte einfügen</translation>
    </message>
    <message>
        <source>Write step</source>
        <translation>Schritt schreiben</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>Reorder steps</source>
        <translation>Schritte umordnen</translation>
    </message>
    <message>
        <source>Change label</source>
        <translation>Label ändern</translation>
    </message>
    <message>
        <source>Make step optional</source>
        <translation>Schritt optional machen</translation>
    </message>
    <message>
        <source>Make step required</source>
        <translation>Schritt verbindlich machen</translation>
    </message>
    <message>
        <source>This tier has a transcript. Add a tier to code by hand.</source>
        <translation>Diese Spur hat ein Transkript. Fügen Sie eine Spur hinzu, um von Hand zu kodieren.</translation>
    </message>
    <message>
        <source>Code segment</source>
        <translation>Segment kodieren</translation>
    </message>
    <message>
        <source>Mark event</source>
        <translation>Ereignis markieren</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add flag</source>
        <translation>Fähnchen hinzufügen</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>the download was cut off.</source>
        <translation>der Download wurde unterbrochen.</translation>
    </message>
    <message>
        <source>is missing, damaged or not the one from %1.</source>
        <translation>fehlt, ist beschädigt oder stammt nicht von %1.</translation>
    </message>
    <message>
        <source>Waiting for another download</source>
        <translation>Warten auf einen anderen Download</translation>
    </message>
    <message>
        <source>it has not been downloaded, and HF_HUB_OFFLINE is set.</source>
        <translation>es wurde nicht heruntergeladen, und HF_HUB_OFFLINE ist gesetzt.</translation>
    </message>
    <message>
        <source>what was downloaded is not %1 of %2.</source>
        <translation>das Heruntergeladene ist nicht %1 von %2.</translation>
    </message>
    <message>
        <source>is not a NumPy .npy file.</source>
        <translation>ist keine .npy-Datei von NumPy.</translation>
    </message>
    <message>
        <source>is damaged: its header cannot be read.</source>
        <translation>ist beschädigt: Der Dateikopf ist nicht lesbar.</translation>
    </message>
    <message>
        <source>is truncated: it holds fewer values than its header says.</source>
        <translation>ist unvollständig: Sie enthält weniger Werte, als der Dateikopf angibt.</translation>
    </message>
    <message>
        <source>does not hold plain numbers. Save it as an array of floats.</source>
        <translation>enthält keine einfachen Zahlen. Speichern Sie sie als Array von Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>ist leer.</translation>
    </message>
    <message>
        <source>has %1 axes, but features have two: time and width.</source>
        <translation>hat %1 Achsen, Merkmale haben aber zwei: Zeit und Breite.</translation>
    </message>
    <message>
        <source>NaN (not a number)</source>
        <translation>NaN (keine Zahl)</translation>
    </message>
    <message>
        <source>an infinite or overlarge value</source>
        <translation>einen unendlichen oder zu großen Wert</translation>
    </message>
    <message>
        <source>has %1 at row %2, column %3.</source>
        <translation>enthält %1 in Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>The model %1 could not be had: %2</source>
        <translation>Das Modell %1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>is missing. If it has moved, import it from its new place.</source>
        <translation>fehlt. Falls die Datei verschoben wurde, importieren Sie sie vom neuen Ort.</translation>
    </message>
    <message>
        <source>has changed since it was imported. Import it again.</source>
        <translation>wurde seit dem Import verändert. Importieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>is larger than a file of annotations may be (%1 MB).</source>
        <translation>ist größer, als eine Annotationsdatei sein darf (%1 MB).</translation>
    </message>
    <message>
        <source>needs a header with the columns file, frame, kind, x, y, width and height.</source>
        <translation>braucht eine Kopfzeile mit den Spalten file, frame, kind, x, y, width und height.</translation>
    </message>
    <message>
        <source>it has a document type, which ELAN&apos;s files never do.</source>
        <translation>die Datei hat einen Dokumenttyp, was bei ELAN nie vorkommt.</translation>
    </message>
    <message>
        <source>it is not an ELAN file.</source>
        <translation>das ist keine ELAN-Datei.</translation>
    </message>
    <message>
        <source>a time is not a number of milliseconds.</source>
        <translation>eine Zeit ist keine Zahl von Millisekunden.</translation>
    </message>
    <message>
        <source>an annotation repeats an id, or names a time slot that is not there.</source>
        <translation>eine Annotation wiederholt eine ID oder nennt einen Zeitpunkt, den es nicht gibt.</translation>
    </message>
    <message>
        <source>an annotation refers to one that is not there, or to itself.</source>
        <translation>eine Annotation verweist auf eine, die es nicht gibt, oder auf sich selbst.</translation>
    </message>
    <message>
        <source>is a file. An export needs a folder.</source>
        <translation>ist eine Datei. Ein Export braucht einen Ordner.</translation>
    </message>
    <message>
        <source>belongs to the project, so an export cannot replace it.</source>
        <translation>gehört zum Projekt und kann daher nicht durch einen Export ersetzt werden.</translation>
    </message>
    <message>
        <source>already exists, and is not an unchanged export. Nothing was written.</source>
        <translation>existiert bereits und ist kein unveränderter Export. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>A table of segments, for spreadsheets</source>
        <translation>Eine Tabelle der Segmente, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>Annotation files for ELAN</source>
        <translation>Annotationsdateien für ELAN</translation>
    </message>
    <message>
        <source>TextGrids for Praat</source>
        <translation>TextGrids für Praat</translation>
    </message>
    <message>
        <source>WebVTT subtitles, for browsers and players</source>
        <translation>WebVTT-Untertitel, für Browser und Player</translation>
    </message>
    <message>
        <source>SubRip subtitles, for players</source>
        <translation>SubRip-Untertitel, für Player</translation>
    </message>
    <message>
        <source>One label a frame, as MS-TCN reads it</source>
        <translation>Ein Label pro Frame, wie MS-TCN es liest</translation>
    </message>
    <message>
        <source>MS-TCN&apos;s own code cannot read a video name with a dot in it.</source>
        <translation>Der Code von MS-TCN kann keinen Videonamen lesen, der einen Punkt enthält.</translation>
    </message>
    <message>
        <source>there is no such folder.</source>
        <translation>diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>needs a header with the columns verb and noun.</source>
        <translation>braucht eine Kopfzeile mit den Spalten verb und noun.</translation>
    </message>
    <message>
        <source>a word is longer than %1 characters.</source>
        <translation>ein Wort ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain whole number from 0.</source>
        <translation>„%1“ ist keine einfache ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>needs a header with the columns video, step, edge and frame.</source>
        <translation>braucht eine Kopfzeile mit den Spalten video, step, edge und frame.</translation>
    </message>
    <message>
        <source>the edge &quot;%1&quot; is not start, end or inside.</source>
        <translation>„%1“ in der Spalte edge ist nicht start, end oder inside.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the %2.</source>
        <translation>„%1“ ist kein gültiger Wert für %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range with a label, such as &quot;1-30 take_cup&quot;.</source>
        <translation>„%1“ ist kein Abschnitt mit Label wie „1-30 take_cup“.</translation>
    </message>
    <message>
        <source>has a new label on most lines, so it seems to be a transcript. Import it without --annotations.</source>
        <translation>hat in den meisten Zeilen ein neues Label und scheint daher ein Transkript zu sein. Importieren Sie es ohne --annotations.</translation>
    </message>
    <message>
        <source>a cue&apos;s times cannot be read.</source>
        <translation>die Zeiten eines Untertitels sind nicht lesbar.</translation>
    </message>
    <message>
        <source>a cell runs over several rows. Is a closing quotation mark missing?</source>
        <translation>eine Zelle reicht über mehrere Zeilen. Fehlt ein schließendes Anführungszeichen?</translation>
    </message>
    <message>
        <source>a text in quotation marks is missing.</source>
        <translation>ein Text in Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing.</source>
        <translation>ein schließendes Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>a number is missing.</source>
        <translation>eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>is a binary TextGrid. Save it from Praat as a text file.</source>
        <translation>ist ein binäres TextGrid. Speichern Sie es in Praat als Textdatei.</translation>
    </message>
    <message>
        <source>it is not a TextGrid, or is a chronological one. Save it from Praat as a text file.</source>
        <translation>das ist kein TextGrid oder ein chronologisches. Speichern Sie es in Praat als Textdatei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as a title, not as a step.</source>
        <translation>„%1“ wurde als Überschrift verstanden, nicht als Schritt.</translation>
    </message>
    <message>
        <source>a step is longer than %1 characters. Write one step a line.</source>
        <translation>ein Schritt ist länger als %1 Zeichen. Schreiben Sie einen Schritt pro Zeile.</translation>
    </message>
    <message>
        <source>has more than the %1 steps allowed in one transcript.</source>
        <translation>hat mehr als die %1 Schritte, die in einem Transkript erlaubt sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no heading. Write one step a row, and put a step with a comma in quotation marks.</source>
        <translation>„%1“ hat keine Spaltenüberschrift. Schreiben Sie einen Schritt pro Zeile, und setzen Sie einen Schritt mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>a step runs over several lines. Is a closing quotation mark missing?</source>
        <translation>ein Schritt reicht über mehrere Zeilen. Fehlt ein schließendes Anführungszeichen?</translation>
    </message>
    <message>
        <source>this step names no video.</source>
        <translation>dieser Schritt nennt kein Video.</translation>
    </message>
    <message>
        <source>the columns are unclear. Head two of them &quot;video&quot; and &quot;step&quot;.</source>
        <translation>die Spalten sind unklar. Überschreiben Sie zwei davon mit „video“ und „step“.</translation>
    </message>
    <message>
        <source>the transcript is empty.</source>
        <translation>das Transkript ist leer.</translation>
    </message>
    <message>
        <source>a label is longer than %1 characters.</source>
        <translation>ein Label ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>the vocabulary is empty.</source>
        <translation>das Vokabular ist leer.</translation>
    </message>
    <message>
        <source>holds no words.</source>
        <translation>enthält keine Wörter.</translation>
    </message>
    <message>
        <source>holds more than %1 words.</source>
        <translation>enthält mehr als %1 Wörter.</translation>
    </message>
    <message>
        <source>more than %1 annotations overlap.</source>
        <translation>mehr als %1 Annotationen überlappen sich.</translation>
    </message>
    <message>
        <source>Left out, for starting after the end of %1 or after their own: %2.</source>
        <translation>Ausgelassen, weil sie nach dem Ende von %1 oder nach ihrem eigenen Ende beginnen: %2.</translation>
    </message>
    <message>
        <source>a value of the box is not a number.</source>
        <translation>ein Wert des Rahmens ist keine Zahl.</translation>
    </message>
    <message>
        <source>the box names no video or example of the project, or several.</source>
        <translation>der Rahmen nennt kein Video oder Beispiel des Projekts, oder mehrere.</translation>
    </message>
    <message>
        <source>the box lies outside the picture, or on a frame that is not there.</source>
        <translation>der Rahmen liegt außerhalb des Bildes oder auf einem Frame, den es nicht gibt.</translation>
    </message>
    <message>
        <source> Left out for this: %1.</source>
        <translation> Deshalb ausgelassen: %1.</translation>
    </message>
    <message>
        <source>is a still, which is imported only as an example, from VERB/NOUN folders.</source>
        <translation>ist ein Standbild. Standbilder werden nur als Beispiele importiert, aus Ordnern VERB/NOMEN.</translation>
    </message>
    <message>
        <source>and the clips like it lie in VERB/NOUN folders, so they count as examples. To annotate them instead, import the files themselves, or add --no-examples.</source>
        <translation>und ähnliche Clips liegen in Ordnern VERB/NOMEN und gelten daher als Beispiele. Um sie stattdessen zu annotieren, importieren Sie die Dateien selbst, oder geben Sie --no-examples an.</translation>
    </message>
    <message>
        <source>Reading examples</source>
        <translation>Beispiele werden gelesen</translation>
    </message>
    <message>
        <source>holds no videos, .npy features or transcripts, and no stills in VERB/NOUN folders.</source>
        <translation>enthält keine Videos, .npy-Merkmale oder Transkripte und keine Standbilder in Ordnern VERB/NOMEN.</translation>
    </message>
    <message>
        <source>holds timed annotations, so it was not taken as a transcript.</source>
        <translation>enthält Annotationen mit Zeiten und wurde daher nicht als Transkript übernommen.</translation>
    </message>
    <message>
        <source> The nearest name is &quot;%1&quot;.</source>
        <translation> Der ähnlichste Name ist „%1“.</translation>
    </message>
    <message>
        <source>there is no video named &quot;%1&quot; for this transcript.</source>
        <translation>für dieses Transkript gibt es kein Video namens „%1“.</translation>
    </message>
    <message>
        <source> A table for several videos needs columns headed &quot;video&quot; and &quot;step&quot;.</source>
        <translation> Eine Tabelle für mehrere Videos braucht Spalten mit den Überschriften „video“ und „step“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3.</source>
        <translation>„%1“ könnte %2 oder %3 meinen.</translation>
    </message>
    <message>
        <source>the transcript of &quot;%1&quot; is empty.</source>
        <translation>das Transkript von „%1“ ist leer.</translation>
    </message>
    <message>
        <source>was not used for &quot;%1&quot;, which has a transcript in %2.</source>
        <translation>wurde nicht für „%1“ verwendet, das ein Transkript in %2 hat.</translation>
    </message>
    <message>
        <source>was not read. If it holds transcripts, save it as CSV or plain text.</source>
        <translation>wurde nicht gelesen. Falls die Datei Transkripte enthält, speichern Sie sie als CSV oder reinen Text.</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>cannot be read, or lies more than %1 folders deep.</source>
        <translation>kann nicht gelesen werden oder liegt mehr als %1 Ordner tief.</translation>
    </message>
    <message>
        <source>has more steps (%1) than &quot;%3&quot; has frames (%2).</source>
        <translation>hat mehr Schritte (%1), als „%3“ Frames hat (%2).</translation>
    </message>
    <message>
        <source>seems to give a label for each frame. A transcript lists each step once.</source>
        <translation>scheint für jeden Frame ein Label anzugeben. Ein Transkript nennt jeden Schritt einmal.</translation>
    </message>
    <message>
        <source>is a second transcript for one tier of &quot;%1&quot;.</source>
        <translation>ist ein zweites Transkript für eine Spur von „%1“.</translation>
    </message>
    <message>
        <source>its new steps do not fit between the pins of &quot;%1&quot;.</source>
        <translation>die neuen Schritte passen nicht zwischen die Anker von „%1“.</translation>
    </message>
    <message>
        <source>differs from the project&apos;s transcript at steps that have been corrected, so it was not used. Edit the transcript in the window.</source>
        <translation>weicht bei bereits korrigierten Schritten vom Transkript des Projekts ab und wurde daher nicht verwendet. Bearbeiten Sie das Transkript im Fenster.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the vocabulary. The nearest is &quot;%2&quot;.</source>
        <translation>„%1“ steht nicht im Vokabular. Am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
        <source>features hold no times. Give their frame rate with --fps.</source>
        <translation>Merkmale enthalten keine Zeiten. Geben Sie ihre Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>now has %1 frames, but the work on it was done with %2. Put the old file back, or import this one under another name.</source>
        <translation>hat jetzt %1 Frames, bearbeitet wurde es aber mit %2. Legen Sie die alte Datei zurück, oder importieren Sie diese unter anderem Namen.</translation>
    </message>
    <message>
        <source>its features are %1 wide, but the project&apos;s others are %2 wide.</source>
        <translation>die Merkmale haben die Breite %1, die übrigen des Projekts aber %2.</translation>
    </message>
    <message>
        <source>its features are %1 wide, and at most %2 are allowed.</source>
        <translation>die Merkmale haben die Breite %1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>was spread evenly over its video, which gives %1 samples a second, not %2.</source>
        <translation>wurde gleichmäßig über das Video verteilt, was %1 Werte pro Sekunde ergibt, nicht %2.</translation>
    </message>
    <message>
        <source>The graphics card failed (%1), so the processor did the work.</source>
        <translation>Die Grafikkarte ist ausgefallen (%1), daher hat der Prozessor gerechnet.</translation>
    </message>
    <message>
        <source>Recognition takes at most %1 verbs and as many nouns.</source>
        <translation>Die Erkennung erlaubt höchstens %1 Verben und ebenso viele Nomen.</translation>
    </message>
    <message>
        <source>is larger than a file of captions may be (%1 MB).</source>
        <translation>ist größer, als eine Datei mit Bildtexten sein darf (%1 MB).</translation>
    </message>
    <message>
        <source>holds no English sentences with a verb and its object.</source>
        <translation>enthält keine englischen Sätze mit einem Verb und seinem Objekt.</translation>
    </message>
    <message>
        <source>Learning what goes together</source>
        <translation>Es wird gelernt, was zusammenpasst</translation>
    </message>
    <message>
        <source>Reading words</source>
        <translation>Wörter werden gelesen</translation>
    </message>
    <message>
        <source>holds none of VerbNet&apos;s XML files.</source>
        <translation>enthält keine XML-Dateien von VerbNet.</translation>
    </message>
    <message>
        <source>is missing, damaged or not a ZIP archive.</source>
        <translation>fehlt, ist beschädigt oder ist kein ZIP-Archiv.</translation>
    </message>
    <message>
        <source>is damaged.</source>
        <translation>ist beschädigt.</translation>
    </message>
    <message>
        <source>holds more than %1 MB of XML, so it is not VerbNet.</source>
        <translation>enthält mehr als %1 MB XML und ist daher nicht VerbNet.</translation>
    </message>
    <message>
        <source>VerbNet&apos;s class of %1</source>
        <translation>VerbNet-Klasse von %1</translation>
    </message>
    <message>
        <source>holds no WordNet. Install the package wordnet-base, or set WNSEARCHDIR.</source>
        <translation>enthält kein WordNet. Installieren Sie das Paket wordnet-base, oder setzen Sie WNSEARCHDIR.</translation>
    </message>
    <message>
        <source>uses a codec (%1) that the installed FFmpeg cannot decode.</source>
        <translation>verwendet einen Codec (%1), den das installierte FFmpeg nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>there is no such file. If it has moved, import it from its new place.</source>
        <translation>diese Datei gibt es nicht. Falls sie verschoben wurde, importieren Sie sie vom neuen Ort.</translation>
    </message>
    <message>
        <source>is damaged, cut short or not a video.</source>
        <translation>ist beschädigt, unvollständig oder kein Video.</translation>
    </message>
    <message>
        <source>has no video in it.</source>
        <translation>enthält kein Video.</translation>
    </message>
    <message>
        <source>has no sound in it.</source>
        <translation>enthält keinen Ton.</translation>
    </message>
    <message>
        <source>is damaged: %1.</source>
        <translation>ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>stores no frame times, so they follow from a rate of %1 a second.</source>
        <translation>speichert keine Frame-Zeiten, daher ergeben sie sich aus einer Rate von %1 pro Sekunde.</translation>
    </message>
    <message>
        <source>its header says %1 frames a second but it has %2</source>
        <translation>der Dateikopf nennt %1 Frames pro Sekunde, es sind aber %2</translation>
    </message>
    <message>
        <source>frames seem to be missing (gaps: %1)</source>
        <translation>es scheinen Frames zu fehlen (Aussetzer: %1)</translation>
    </message>
    <message>
        <source>%1. Each frame keeps its own true time.</source>
        <translation>%1. Jeder Frame behält seine tatsächliche Zeit.</translation>
    </message>
    <message>
        <source>is damaged: no frame of it can be decoded.</source>
        <translation>ist beschädigt: Kein Frame lässt sich dekodieren.</translation>
    </message>
    <message>
        <source>is damaged near frame %1. Copy it again, or convert it to keep what can be read.</source>
        <translation>ist nahe Frame %1 beschädigt. Kopieren Sie die Datei erneut, oder konvertieren Sie sie, um das Lesbare zu retten.</translation>
    </message>
    <message>
        <source>The installed FFmpeg cannot convert this video&apos;s pixel format.</source>
        <translation>Das installierte FFmpeg kann das Pixelformat dieses Videos nicht umwandeln.</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1.</source>
        <translation>kann nicht als Bild gelesen werden: %1.</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>has more steps than frames.</source>
        <translation>hat mehr Schritte als Frames.</translation>
    </message>
    <message>
        <source>never changes, so its steps could only be spread evenly.</source>
        <translation>verändert sich nie, daher konnten die Schritte nur gleichmäßig verteilt werden.</translation>
    </message>
    <message>
        <source>Looking at pictures</source>
        <translation>Bilder werden betrachtet</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>There are no verbs to choose from. Add labels, examples or a list of verbs.</source>
        <translation>Es stehen keine Verben zur Wahl. Fügen Sie Labels, Beispiele oder eine Liste von Verben hinzu.</translation>
    </message>
    <message>
        <source>Working out new words</source>
        <translation>Neue Wörter werden erschlossen</translation>
    </message>
    <message>
        <source>%1 has pins, which another transcript would lose. Unpin them first.</source>
        <translation>%1 hat Anker, die mit einem anderen Transkript verloren gingen. Entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>“%1” may be “%2”</source>
        <translation>„%1“ ist vielleicht „%2“</translation>
    </message>
    <message>
        <source>“%1” may be missing at the end</source>
        <translation>„%1“ fehlt vielleicht am Ende</translation>
    </message>
    <message>
        <source>“%1” may be missing before “%2”</source>
        <translation>„%1“ fehlt vielleicht vor „%2“</translation>
    </message>
    <message>
        <source>“%1” may not have happened</source>
        <translation>„%1“ fand vielleicht nicht statt</translation>
    </message>
    <message>
        <source>“%1” may come after “%2”</source>
        <translation>„%1“ kommt vielleicht nach „%2“</translation>
    </message>
    <message>
        <source>“%1” seems to make no sense</source>
        <translation>„%1“ scheint keinen Sinn zu ergeben</translation>
    </message>
    <message>
        <source>Its transcript may be swapped with that of %1</source>
        <translation>Das Transkript ist vielleicht mit dem von %1 vertauscht</translation>
    </message>
    <message>
        <source>The transcript of %1 fits it better</source>
        <translation>Das Transkript von %1 passt besser</translation>
    </message>
    <message>
        <source>Swap transcripts</source>
        <translation>Transkripte tauschen</translation>
    </message>
    <message>
        <source>Take another video&apos;s transcript</source>
        <translation>Transkript eines anderen Videos übernehmen</translation>
    </message>
    <message>
        <source>start of video</source>
        <translation>Videoanfang</translation>
    </message>
    <message>
        <source>end of video</source>
        <translation>Videoende</translation>
    </message>
    <message>
        <source>Restore earlier version</source>
        <translation>Früheren Stand wiederherstellen</translation>
    </message>
    <message>
        <source>was changed by another window or command, so this change was not made.</source>
        <translation>wurde von einem anderen Fenster oder Befehl geändert, daher wurde diese Änderung nicht vorgenommen.</translation>
    </message>
    <message>
        <source>is not a Warpline project.</source>
        <translation>ist kein Warpline-Projekt.</translation>
    </message>
    <message>
        <source>was saved by a newer version of Warpline (format %1; this one reads up to %2). Update Warpline to open it.</source>
        <translation>wurde mit einer neueren Version von Warpline gespeichert (Format %1; diese liest bis %2). Aktualisieren Sie Warpline, um es zu öffnen.</translation>
    </message>
    <message>
        <source>is damaged. Restore it from a backup.</source>
        <translation>ist beschädigt. Stellen Sie es aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>cannot be saved because the disk is full. All earlier work is intact.</source>
        <translation>kann nicht gespeichert werden, weil der Datenträger voll ist. Die bisherige Arbeit ist unversehrt.</translation>
    </message>
    <message>
        <source>cannot be changed because it or its folder is read-only. All earlier work is intact.</source>
        <translation>kann nicht geändert werden, weil die Datei oder ihr Ordner schreibgeschützt ist. Die bisherige Arbeit ist unversehrt.</translation>
    </message>
    <message>
        <source>cannot be opened. Check that its folder exists and that you may write there.</source>
        <translation>kann nicht geöffnet werden. Prüfen Sie, ob der Ordner existiert und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>cannot be read or saved. The disk may be full or disconnected.</source>
        <translation>kann nicht gelesen oder gespeichert werden. Der Datenträger ist vielleicht voll oder getrennt.</translation>
    </message>
    <message>
        <source>is busy in another program. Try again when that has finished.</source>
        <translation>wird gerade von einem anderen Programm benutzt. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>the database reports: %1.</source>
        <translation>die Datenbank meldet: %1.</translation>
    </message>
    <message>
        <source>is a folder, not a project. A project is one file, such as NAME.warpline.</source>
        <translation>ist ein Ordner, kein Projekt. Ein Projekt ist eine einzelne Datei, etwa NAME.warpline.</translation>
    </message>
    <message>
        <source>there is no such project. The import command makes one.</source>
        <translation>dieses Projekt gibt es nicht. Der Befehl import legt eines an.</translation>
    </message>
    <message>
        <source>Scoring on confirmed work</source>
        <translation>Bewertung an bestätigter Arbeit</translation>
    </message>
    <message>
        <source>was saved by a newer version of Warpline.</source>
        <translation>wurde mit einer neueren Version von Warpline gespeichert.</translation>
    </message>
    <message>
        <source>is not a Warpline model.</source>
        <translation>ist kein Warpline-Modell.</translation>
    </message>
    <message>
        <source>%1% against %2%</source>
        <translation>%1% gegenüber %2%</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>nicht überprüft</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>Gelernt aus</translation>
    </message>
    <message>
        <source>On test videos</source>
        <translation>Auf Testvideos</translation>
    </message>
    <message>
        <source>placing %1</source>
        <translation>Platzieren von %1</translation>
    </message>
    <message>
        <source>recognising</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>%1, imported</source>
        <translation>%1, importiert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>Expected accuracy: %1.</source>
        <translation>Erwartete Genauigkeit: %1.</translation>
    </message>
    <message>
        <source>The accuracy is unknown until %1 transitions are confirmed.</source>
        <translation>Die Genauigkeit ist unbekannt, bis %1 Übergänge bestätigt sind.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Scoring the spot check</source>
        <translation>Die Stichprobe wird ausgewertet</translation>
    </message>
    <message>
        <source>there is no step %1. Steps count from 0, and this video has %2.</source>
        <translation>es gibt keinen Schritt %1. Schritte zählen ab 0, und dieses Video hat %2.</translation>
    </message>
    <message>
        <source>frame %1 leaves the step outside the video, which has %2 frames.</source>
        <translation>mit Frame %1 läge der Schritt außerhalb des Videos, das %2 Frames hat.</translation>
    </message>
    <message>
        <source>That contradicts a pin: this edge of step %1 is at frame %2.</source>
        <translation>Das widerspricht einem Anker: Dieser Rand von Schritt %1 liegt bei Frame %2.</translation>
    </message>
    <message>
        <source>the project has no video &quot;%1&quot; to pin.</source>
        <translation>das Projekt hat kein Video „%1“ zum Verankern.</translation>
    </message>
    <message>
        <source>Add pins</source>
        <translation>Anker hinzufügen</translation>
    </message>
    <message>
        <source>No new pins.</source>
        <translation>Keine neuen Anker.</translation>
    </message>
    <message>
        <source>Pins read: %1. Changed %2.</source>
        <translation>Gelesene Anker: %1. %2 geändert.</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Verbs were not checked against their nouns. %1</source>
        <translation>Die Verben wurden nicht mit ihren Nomen abgeglichen. %1</translation>
    </message>
    <message>
        <source>There is no CUDA device to use: %1.</source>
        <translation>Es ist kein CUDA-Gerät verfügbar: %1.</translation>
    </message>
    <message>
        <source>no video has a transcript, so there is nothing to align.</source>
        <translation>kein Video hat ein Transkript, daher gibt es nichts auszurichten.</translation>
    </message>
    <message>
        <source>has only test videos and suggested transcripts, so there is nothing to learn from.</source>
        <translation>hat nur Testvideos und vorgeschlagene Transkripte, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>Aligned %1.</source>
        <translation>%1 ausgerichtet.</translation>
    </message>
    <message>
        <source>Aligned %1 on %2.</source>
        <translation>%1 auf %2 ausgerichtet.</translation>
    </message>
    <message>
        <source>%1 No transcript yet: %2.</source>
        <translation>%1 Noch ohne Transkript: %2.</translation>
    </message>
    <message>
        <source>Analysed %1; %2 needed nothing.</source>
        <translation>%1 analysiert; für %2 war nichts zu tun.</translation>
    </message>
    <message>
        <source>Going on with motion alone, since the image model could not be had: %1</source>
        <translation>Es geht nur mit der Bewegung weiter, da das Bildmodell nicht verfügbar ist: %1</translation>
    </message>
    <message>
        <source>Measuring motion</source>
        <translation>Bewegung wird gemessen</translation>
    </message>
    <message>
        <source>Measuring appearance</source>
        <translation>Aussehen wird gemessen</translation>
    </message>
    <message>
        <source>Loading features</source>
        <translation>Merkmale werden geladen</translation>
    </message>
    <message>
        <source>Checking transcripts</source>
        <translation>Transkripte werden kontrolliert</translation>
    </message>
    <message>
        <source>has not been aligned, so there is no model to check it with.</source>
        <translation>wurde nicht ausgerichtet, daher gibt es kein Modell für die Kontrolle.</translation>
    </message>
    <message>
        <source>has no labels for &quot;%1&quot;.</source>
        <translation>hat keine Labels für „%1“.</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>There is no format named &quot;%1&quot;.</source>
        <translation>Es gibt kein Format namens „%1“.</translation>
    </message>
    <message>
        <source>was left out, because this format cannot mark time as unreviewed.</source>
        <translation>wurde ausgelassen, weil dieses Format Zeit nicht als ungeprüft kennzeichnen kann.</translation>
    </message>
    <message>
        <source>was left out, because it has not been aligned.</source>
        <translation>wurde ausgelassen, weil es nicht ausgerichtet ist.</translation>
    </message>
    <message>
        <source>was changed after it was aligned. Align again for the best result.</source>
        <translation>wurde nach dem Ausrichten geändert. Richten Sie für das beste Ergebnis erneut aus.</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%1 nach %2 exportiert.</translation>
    </message>
    <message>
        <source>%1 A person has reviewed all of it.</source>
        <translation>%1 Alles davon hat ein Mensch geprüft.</translation>
    </message>
    <message>
        <source>%1 Of that, %2 has not been reviewed (%3 of %4 frames).</source>
        <translation>%1 Ungeprüft sind %2 davon (%3 von %4 Frames).</translation>
    </message>
    <message>
        <source>has no confirmed work that this format can hold.</source>
        <translation>hat keine bestätigte Arbeit, die dieses Format aufnehmen kann.</translation>
    </message>
    <message>
        <source>has nothing to export yet. Align it first.</source>
        <translation>hat noch nichts zum Exportieren. Richten Sie es zuerst aus.</translation>
    </message>
    <message>
        <source>there is no video named &quot;%1&quot; for it, or there are several. Import the video first, or name it with --video.</source>
        <translation>dazu gibt es kein Video namens „%1“, oder mehrere. Importieren Sie zuerst das Video, oder nennen Sie es mit --video.</translation>
    </message>
    <message>
        <source>holds no annotations.</source>
        <translation>enthält keine Annotationen.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Files of annotations read: %1. New segments and marks: %2.</source>
        <translation>Gelesene Annotationsdateien: %1. Neue Segmente und Markierungen: %2.</translation>
    </message>
    <message>
        <source>holds no timed annotations. Name a table by itself.</source>
        <translation>enthält keine Annotationen mit Zeiten. Eine Tabelle müssen Sie einzeln angeben.</translation>
    </message>
    <message>
        <source>Importing annotations</source>
        <translation>Annotationen werden importiert</translation>
    </message>
    <message>
        <source>Reading videos</source>
        <translation>Videos werden gelesen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>1 transcript</source>
        <translation>1 Transkript</translation>
    </message>
    <message numerus="yes">
        <source>%n transcripts</source>
        <translation>
            <numerusform>%n Transkript</numerusform>
            <numerusform>%n Transkripte</numerusform>
        </translation>
    </message>
    <message>
        <source>No new videos or transcripts.</source>
        <translation>Keine neuen Videos oder Transkripte.</translation>
    </message>
    <message>
        <source>Imported %1 and %2.</source>
        <translation>%1 und %2 importiert.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Dropped %1, gone or now videos.</source>
        <translation>%1 verworfen, da nicht mehr vorhanden oder jetzt als Video geführt.</translation>
    </message>
    <message>
        <source>Boxes: %1.</source>
        <translation>Rahmen: %1.</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>%1 aktualisiert.</translation>
    </message>
    <message>
        <source>Labels from the vocabulary: %1.</source>
        <translation>Labels aus dem Vokabular: %1.</translation>
    </message>
    <message>
        <source>The features are %1 wide.</source>
        <translation>Die Merkmale haben die Breite %1.</translation>
    </message>
    <message>
        <source>needs a project with its videos or examples.</source>
        <translation>braucht ein Projekt mit den zugehörigen Videos oder Beispielen.</translation>
    </message>
    <message>
        <source>Drawing the synthetic sample</source>
        <translation>Das synthetische Demoprojekt wird gezeichnet</translation>
    </message>
    <message>
        <source>holds no clips or stills.</source>
        <translation>enthält keine Clips oder Standbilder.</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>Videos werden gesucht</translation>
    </message>
    <message>
        <source>Relink videos</source>
        <translation>Videos neu verknüpfen</translation>
    </message>
    <message>
        <source>has no file of the same name in %1.</source>
        <translation>hat keine gleichnamige Datei in %1.</translation>
    </message>
    <message>
        <source>has %1 frames, but %3 has %2.</source>
        <translation>hat %1 Frames, %3 aber %2.</translation>
    </message>
    <message>
        <source>holds no predictions.</source>
        <translation>enthält keine Vorhersagen.</translation>
    </message>
    <message>
        <source>not scored, for lack of a prediction: %1, such as &quot;%2&quot;.</source>
        <translation>mangels Vorhersage nicht bewertet: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>there is nothing to learn the actions from. Give some videos a transcript, or import a model.</source>
        <translation>es gibt nichts, woraus sich die Aktionen lernen ließen. Geben Sie einigen Videos ein Transkript, oder importieren Sie ein Modell.</translation>
    </message>
    <message>
        <source>is too short for any known transcript.</source>
        <translation>ist für jedes bekannte Transkript zu kurz.</translation>
    </message>
    <message>
        <source>Every video has a transcript already.</source>
        <translation>Jedes Video hat bereits ein Transkript.</translation>
    </message>
    <message>
        <source>Suggested transcripts for %1.</source>
        <translation>Transkripte für %1 vorgeschlagen.</translation>
    </message>
    <message>
        <source>%1 Training first usually gives better ones.</source>
        <translation>%1 Nach einem Training werden sie meist besser.</translation>
    </message>
    <message>
        <source>no transcript</source>
        <translation>kein Transkript</translation>
    </message>
    <message>
        <source>not aligned</source>
        <translation>nicht ausgerichtet</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>aligned</source>
        <translation>ausgerichtet</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>training needs at least %1 videos with a transcript, besides test videos, and the tier &quot;%2&quot; has %3.</source>
        <translation>das Training braucht außer Testvideos mindestens %1 Videos mit Transkript, und die Spur „%2“ hat %3.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>training failed, because its loss stopped being a number. The model in use is unchanged.</source>
        <translation>das Training ist fehlgeschlagen, weil sein Verlust keine Zahl mehr war. Das verwendete Modell ist unverändert.</translation>
    </message>
    <message>
        <source>Carried on from a checkpoint.</source>
        <translation>Ab einem Zwischenstand fortgesetzt.</translation>
    </message>
    <message>
        <source>Version %1 is in use. It is unchecked, since there is no confirmed work to score it on.</source>
        <translation>Version %1 wird verwendet. Sie ist nicht überprüft, da es keine bestätigte Arbeit gibt, an der sie sich bewerten ließe.</translation>
    </message>
    <message>
        <source>Version %1 is in use: %2 before, on confirmed work that it did not see.</source>
        <translation>Version %1 wird verwendet: %2 zuvor, an bestätigter Arbeit, die sie nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Version %1 is kept but not used: %2 before, on confirmed work that it did not see.</source>
        <translation>Version %1 wird aufbewahrt, aber nicht verwendet: %2 zuvor, an bestätigter Arbeit, die sie nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Nothing was trained.</source>
        <translation>Es wurde nichts trainiert.</translation>
    </message>
    <message>
        <source>no video has a transcript, so there is nothing to train on.</source>
        <translation>kein Video hat ein Transkript, daher gibt es nichts zu trainieren.</translation>
    </message>
    <message>
        <source>Scoring the new version</source>
        <translation>Die neue Version wird bewertet</translation>
    </message>
    <message>
        <source>a recogniser needs at least %1 examples or confirmed segments with pictures, and there are %2. </source>
        <translation>ein Erkenner braucht mindestens %1 Beispiele oder bestätigte Segmente mit Bildern; vorhanden: %2. </translation>
    </message>
    <message>
        <source>Training the recogniser</source>
        <translation>Der Erkenner wird trainiert</translation>
    </message>
    <message>
        <source>Training failed, because its loss stopped being a number. The model in use is unchanged.</source>
        <translation>Das Training ist fehlgeschlagen, weil sein Verlust keine Zahl mehr war. Das verwendete Modell ist unverändert.</translation>
    </message>
    <message>
        <source>There is no version %1. The project has %2.</source>
        <translation>Es gibt keine Version %1. Das Projekt hat %2.</translation>
    </message>
    <message>
        <source>features of width %1</source>
        <translation>Merkmale der Breite %1</translation>
    </message>
    <message>
        <source>video with no features of its own</source>
        <translation>Videos ohne eigene Merkmale</translation>
    </message>
    <message>
        <source>is for other labels, such as &quot;%1&quot;. It lacks %2 of the %3 here, such as &quot;%4&quot;.</source>
        <translation>ist für andere Labels gedacht, etwa „%1“. Ihm fehlen %2 der %3 hiesigen, etwa „%4“.</translation>
    </message>
    <message>
        <source>is for %1, and this project has %2.</source>
        <translation>ist für %1 gedacht, und dieses Projekt hat %2.</translation>
    </message>
    <message>
        <source>no videos</source>
        <translation>keine Videos</translation>
    </message>
    <message>
        <source>is there already. Choose another name, or add --overwrite.</source>
        <translation>existiert bereits. Wählen Sie einen anderen Namen, oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>is there already, and is not a model. Choose another name.</source>
        <translation>existiert bereits und ist kein Modell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>is larger than a model may be (%1 MB).</source>
        <translation>ist größer, als ein Modell sein darf (%1 MB).</translation>
    </message>
    <message>
        <source>%1 found: %2</source>
        <translation>%1 gefunden: %2</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 für %2 gehalten: %3</translation>
    </message>
    <message>
        <source>%1 missed: %2</source>
        <translation>%1 verfehlt: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3: %4</source>
        <translation>%1, %2 bis %3: %4</translation>
    </message>
    <message>
        <source>back to an earlier label</source>
        <translation>zurück zu einem früheren Label</translation>
    </message>
    <message>
        <source>on to a later label</source>
        <translation>weiter zu einem späteren Label</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>Each row is a label that you confirmed. Its cells show, in percent, what the model makes of that time without your pins.</source>
        <translation>Jede Zeile ist ein Label, das Sie bestätigt haben. Die Zellen zeigen in Prozent, wofür das Modell diese Zeit ohne Ihre Anker hält.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share of each label&apos;s confirmed time that the model finds without your pins.</source>
        <translation>Der Anteil der bestätigten Zeit jedes Labels, den das Modell ohne Ihre Anker findet.</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Dauern</translation>
    </message>
    <message>
        <source>How long each label&apos;s segments last, confirmed or not. One that stands apart may be a mistake.</source>
        <translation>Wie lange die Segmente jedes Labels dauern, ob bestätigt oder nicht. Ein Ausreißer kann ein Fehler sein.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Which label follows which. A thicker arrow is a more common step.</source>
        <translation>Welches Label auf welches folgt. Je dicker der Pfeil, desto häufiger die Abfolge.</translation>
    </message>
    <message>
        <source>(no noun)</source>
        <translation>(kein Nomen)</translation>
    </message>
    <message>
        <source>Graphviz could not lay out the graph.</source>
        <translation>Graphviz konnte den Graphen nicht anordnen.</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>No steps yet. Type or paste them under Transcript, or code by hand.</source>
        <translation>Noch keine Schritte. Tippen oder fügen Sie sie unter „Transkript“ ein, oder kodieren Sie von Hand.</translation>
    </message>
    <message>
        <source>%1 (running)</source>
        <translation>%1 (läuft)</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2, and its limit is %3.</source>
        <translation>Der Cache in %1 enthält %2, und seine Obergrenze ist %3.</translation>
    </message>
    <message>
        <source>Warpline is offline, and downloads nothing.</source>
        <translation>Warpline ist offline und lädt nichts herunter.</translation>
    </message>
    <message>
        <source>Warpline downloads a pretrained model when it first needs one.</source>
        <translation>Warpline lädt ein vortrainiertes Modell herunter, wenn es zum ersten Mal gebraucht wird.</translation>
    </message>
    <message>
        <source>needs a number of gigabytes, such as 20 or 0.5</source>
        <translation>braucht eine Zahl von Gigabytes, etwa 20 oder 0.5</translation>
    </message>
    <message>
        <source>Show, limit, clear or move the cache, or work offline</source>
        <translation>Den Cache zeigen, begrenzen, leeren oder verschieben, oder offline arbeiten</translation>
    </message>
    <message>
        <source>The project whose cache is meant, instead of the shared one</source>
        <translation>Das Projekt, dessen Cache statt des gemeinsamen gemeint ist</translation>
    </message>
    <message>
        <source>Remove all but the downloaded models</source>
        <translation>Alles außer den heruntergeladenen Modellen entfernen</translation>
    </message>
    <message>
        <source>From now on, keep each cache within this many gigabytes</source>
        <translation>Ab jetzt jeden Cache auf so viele Gigabytes begrenzen</translation>
    </message>
    <message>
        <source>Keep what is derived from this project&apos;s footage beside it, or in the shared cache</source>
        <translation>Aus den Aufnahmen dieses Projekts abgeleitete Daten neben ihm oder im gemeinsamen Cache ablegen</translation>
    </message>
    <message>
        <source>From now on, forbid downloads or allow them</source>
        <translation>Ab jetzt Downloads verbieten oder erlauben</translation>
    </message>
    <message>
        <source>Spread the work over N tasks of a Slurm job array</source>
        <translation>Die Arbeit auf N Tasks eines Slurm-Job-Arrays verteilen</translation>
    </message>
    <message>
        <source>Options for sbatch, after --, such as -- --partition=short --time=30</source>
        <translation>Optionen für sbatch, nach --, etwa -- --partition=short --time=30</translation>
    </message>
    <message>
        <source>The frame rate of .npy features that have no video, or of Label Studio&apos;s config</source>
        <translation>Die Bildrate von .npy-Merkmalen ohne Video oder die der Konfiguration von Label Studio</translation>
    </message>
    <message>
        <source>Take timed annotations, in any known format, instead of transcripts</source>
        <translation>Statt Transkripten Annotationen mit Zeiten übernehmen, in jedem bekannten Format</translation>
    </message>
    <message>
        <source>Take their times as they are, as rough hints to refine, or not at all</source>
        <translation>Ihre Zeiten unverändert, als grobe Hinweise zum Verfeinern oder gar nicht übernehmen</translation>
    </message>
    <message>
        <source>For mstcn, also write features with a column a frame</source>
        <translation>Bei mstcn auch Merkmale schreiben, mit einer Spalte pro Frame</translation>
    </message>
    <message>
        <source>Only say what the format would lose</source>
        <translation>Nur sagen, was in diesem Format verloren ginge</translation>
    </message>
    <message>
        <source>Write one HTML page on progress, labels, agreement and effort</source>
        <translation>Eine HTML-Seite über Fortschritt, Labels, Übereinstimmung und Aufwand schreiben</translation>
    </message>
    <message>
        <source>The page to write. The default is NAME.html beside the project</source>
        <translation>Die zu schreibende Seite. Standard ist NAME.html neben dem Projekt</translation>
    </message>
    <message>
        <source>Copies to measure agreement with, beside those that have been merged</source>
        <translation>Kopien, mit denen die Übereinstimmung gemessen wird, zusätzlich zu den zusammengeführten</translation>
    </message>
    <message>
        <source>Put pictures from the videos into the page</source>
        <translation>Bilder aus den Videos in die Seite aufnehmen</translation>
    </message>
    <message>
        <source>Draw a chart of the Analysis page</source>
        <translation>Ein Diagramm der Seite „Analyse“ zeichnen</translation>
    </message>
    <message>
        <source>The picture to write, ending in .png, .svg or .pdf</source>
        <translation>Das zu schreibende Bild, mit der Endung .png, .svg oder .pdf</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Welches Diagramm</translation>
    </message>
    <message>
        <source>Bring in the work from other copies of the project</source>
        <translation>Die Arbeit aus anderen Kopien des Projekts übernehmen</translation>
    </message>
    <message>
        <source>The other copies, which are only read</source>
        <translation>Die anderen Kopien, die nur gelesen werden</translation>
    </message>
    <message>
        <source>Settle the conflicts that a merge has put in the queue</source>
        <translation>Die Konflikte entscheiden, die beim Zusammenführen in die Warteschlange gekommen sind</translation>
    </message>
    <message>
        <source>Whose version to keep</source>
        <translation>Wessen Version behalten wird</translation>
    </message>
    <message>
        <source>Only in this video</source>
        <translation>Nur in diesem Video</translation>
    </message>
    <message>
        <source>Only those with this annotator</source>
        <translation>Nur die Konflikte mit dieser Person</translation>
    </message>
    <message>
        <source>Measure how far annotators agree</source>
        <translation>Messen, wie weit die annotierenden Personen übereinstimmen</translation>
    </message>
    <message>
        <source>The other annotators&apos; projects</source>
        <translation>Die Projekte der anderen Personen</translation>
    </message>
    <message>
        <source>Compare only this tier</source>
        <translation>Nur diese Spur vergleichen</translation>
    </message>
    <message>
        <source>Compare with another tier of the same project instead</source>
        <translation>Stattdessen mit einer anderen Spur desselben Projekts vergleichen</translation>
    </message>
    <message>
        <source>Make a copy that shows neither suggestions nor anyone&apos;s work</source>
        <translation>Eine Kopie anlegen, die weder Vorschläge noch bisherige Arbeit zeigt</translation>
    </message>
    <message>
        <source>The new project file</source>
        <translation>Die neue Projektdatei</translation>
    </message>
    <message>
        <source>Leave out the lists of steps too</source>
        <translation>Auch die Listen der Schritte weglassen</translation>
    </message>
    <message>
        <source>%1 Choose another place, or add --overwrite.</source>
        <translation>%1 Wählen Sie einen anderen Ort, oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>This format keeps all of these segments, with their status, marks and details.</source>
        <translation>Dieses Format behält alle diese Segmente, samt Status, Markierungen und Details.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>%1 (conflict with %2)</source>
        <translation>%1 (Konflikt mit %2)</translation>
    </message>
    <message>
        <source>Run align to bring the suggestions up to date.</source>
        <translation>Führen Sie align aus, um die Vorschläge zu aktualisieren.</translation>
    </message>
    <message>
        <source>Name another annotator&apos;s project, or another tier with --with-tier.</source>
        <translation>Nennen Sie das Projekt einer anderen Person, oder mit --with-tier eine andere Spur.</translation>
    </message>
    <message>
        <source>Made the blind copy %1.</source>
        <translation>Die Blindkopie %1 wurde angelegt.</translation>
    </message>
    <message>
        <source>Modifiers, subject and variables…</source>
        <translation>Modifikatoren, Subjekt und Variablen…</translation>
    </message>
    <message>
        <source>The cache in %1 now holds %2.</source>
        <translation>Der Cache in %1 enthält jetzt %2.</translation>
    </message>
    <message>
        <source>Clear the %1 in %2? No annotation is lost, but videos will have to be analysed again.</source>
        <translation>Den Cache in %2 leeren (%1)? Keine Annotation geht verloren, aber die Videos müssen erneut analysiert werden.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The most that a cache may hold, in gigabytes:</source>
        <translation>Höchstgröße eines Caches, in Gigabytes:</translation>
    </message>
    <message>
        <source>Keep the cache beside this project</source>
        <translation>Cache neben diesem Projekt ablegen</translation>
    </message>
    <message>
        <source>Limit the cache…</source>
        <translation>Cache begrenzen…</translation>
    </message>
    <message>
        <source>Clear the cache…</source>
        <translation>Cache leeren…</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Offline arbeiten</translation>
    </message>
    <message>
        <source>What are their times?</source>
        <translation>Wie sind die Zeiten zu verstehen?</translation>
    </message>
    <message>
        <source>Exact: take them as they are</source>
        <translation>Genau: unverändert übernehmen</translation>
    </message>
    <message>
        <source>Rough: let Warpline refine them</source>
        <translation>Grob: von Warpline verfeinern lassen</translation>
    </message>
    <message>
        <source>Not needed: take only the order of the steps</source>
        <translation>Nicht nötig: nur die Reihenfolge der Schritte übernehmen</translation>
    </message>
    <message>
        <source>Save a plot as a picture…</source>
        <translation>Diagramm als Bild speichern…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Save a plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Which plot of this page?</source>
        <translation>Welches Diagramm dieser Seite?</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>Ihr Name…</translation>
    </message>
    <message>
        <source>The name that your edits carry:</source>
        <translation>Der Name, den Ihre Änderungen tragen:</translation>
    </message>
    <message>
        <source>Work blind, on a copy</source>
        <translation>Blind arbeiten, in einer Kopie</translation>
    </message>
    <message>
        <source>Measure agreement with a copy…</source>
        <translation>Übereinstimmung mit einer Kopie messen…</translation>
    </message>
    <message>
        <source>Merge a copy into this project…</source>
        <translation>Eine Kopie mit diesem Projekt zusammenführen…</translation>
    </message>
    <message>
        <source>In this conflict, keep this project&apos;s version</source>
        <translation>In diesem Konflikt die Version dieses Projekts behalten</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>Diese behalten</translation>
    </message>
    <message>
        <source>In this conflict, take the other version</source>
        <translation>In diesem Konflikt die andere Version übernehmen</translation>
    </message>
    <message>
        <source>Take this</source>
        <translation>Diese übernehmen</translation>
    </message>
    <message>
        <source>In this video, keep all of this project&apos;s versions</source>
        <translation>In diesem Video alle Versionen dieses Projekts behalten</translation>
    </message>
    <message>
        <source>In this video, take all of the other versions</source>
        <translation>In diesem Video alle anderen Versionen übernehmen</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>Bericht schreiben…</translation>
    </message>
    <message>
        <source>Write a report with pictures from the videos…</source>
        <translation>Bericht mit Bildern aus den Videos schreiben…</translation>
    </message>
    <message>
        <source>is a blind copy, which shows neither suggestions nor other people&apos;s work.</source>
        <translation>ist eine Blindkopie, die weder Vorschläge noch die Arbeit anderer zeigt.</translation>
    </message>
    <message>
        <source>cannot be started. Run this on a machine from which you submit Slurm jobs.</source>
        <translation>kann nicht gestartet werden. Führen Sie dies auf einem Rechner aus, von dem aus Sie Slurm-Jobs einreichen.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>sbatch submitted no job. Check the options that were passed to it.</source>
        <translation>sbatch hat keinen Job eingereicht. Kontrollieren Sie die übergebenen Optionen.</translation>
    </message>
    <message>
        <source>is not a work file of this version of Warpline.</source>
        <translation>ist keine Arbeitsdatei dieser Version von Warpline.</translation>
    </message>
    <message>
        <source>Segment &quot;%1&quot;</source>
        <translation>Segment „%1“</translation>
    </message>
    <message>
        <source>Event &quot;%1&quot; at frame %2</source>
        <translation>Ereignis „%1“ bei Frame %2</translation>
    </message>
    <message>
        <source>Tier &quot;%1&quot;</source>
        <translation>Spur „%1“</translation>
    </message>
    <message>
        <source>This video</source>
        <translation>Dieses Video</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>Details bearbeiten</translation>
    </message>
    <message>
        <source>cannot be written, so the setting was not kept.</source>
        <translation>kann nicht geschrieben werden, daher wurde die Einstellung nicht gespeichert.</translation>
    </message>
    <message>
        <source>it has not been downloaded, and Warpline is set to work offline.</source>
        <translation>es wurde nicht heruntergeladen, und Warpline ist auf Offline-Arbeit eingestellt.</translation>
    </message>
    <message>
        <source>Left out, for having no label: %1.</source>
        <translation>Ausgelassen, weil sie kein Label haben: %1.</translation>
    </message>
    <message>
        <source>is a folder, which an export cannot replace.</source>
        <translation>ist ein Ordner, den ein Export nicht ersetzen kann.</translation>
    </message>
    <message>
        <source>cannot be made as a folder. Nothing was written.</source>
        <translation>kann nicht als Ordner angelegt werden. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Every detail, for scripts and for Warpline</source>
        <translation>Alle Details, für Skripte und für Warpline</translation>
    </message>
    <message>
        <source>A project for BORIS</source>
        <translation>Ein Projekt für BORIS</translation>
    </message>
    <message>
        <source>BORIS&apos;s table of starts and stops</source>
        <translation>Die BORIS-Tabelle der Starts und Stopps</translation>
    </message>
    <message>
        <source>BORIS&apos;s table of aggregated events</source>
        <translation>Die BORIS-Tabelle der aggregierten Ereignisse</translation>
    </message>
    <message>
        <source>Tasks and a config for Label Studio</source>
        <translation>Aufgaben und eine Konfiguration für Label Studio</translation>
    </message>
    <message>
        <source>VIA 3&apos;s table of temporal segments</source>
        <translation>Die Tabelle der zeitlichen Segmente von VIA 3</translation>
    </message>
    <message>
        <source>Ground truth as ActivityNet has it</source>
        <translation>Referenz wie bei ActivityNet</translation>
    </message>
    <message>
        <source>A table as EPIC-KITCHENS has it</source>
        <translation>Eine Tabelle wie bei EPIC-KITCHENS</translation>
    </message>
    <message>
        <source>Ranges of frames as Breakfast has them</source>
        <translation>Frame-Bereiche wie bei Breakfast</translation>
    </message>
    <message>
        <source>A clip of each segment, in a folder for each label</source>
        <translation>Ein Clip pro Segment, in einem Ordner pro Label</translation>
    </message>
    <message>
        <source>The videos with their labels drawn on them</source>
        <translation>Die Videos mit eingeblendeten Labels</translation>
    </message>
    <message>
        <source>The labels, with their keys, colours and rules</source>
        <translation>Die Labels mit ihren Tasten, Farben und Regeln</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs over several videos whose lengths are not given. Import all of those videos first, or BORIS&apos;s project file instead.</source>
        <translation>„%1“ erstreckt sich über mehrere Videos, deren Längen nicht angegeben sind. Importieren Sie zuerst alle diese Videos, oder stattdessen die Projektdatei von BORIS.</translation>
    </message>
    <message>
        <source>States in &quot;%1&quot; that lack a start or a stop: %2.</source>
        <translation>Zustände in „%1“, denen ein Start oder ein Stopp fehlt: %2.</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep.</source>
        <translation>der Inhalt ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>is not named as a list of test videos, which is the only kind that is needed.</source>
        <translation>ist dem Namen nach keine Liste von Testvideos, und nur solche Listen werden gebraucht.</translation>
    </message>
    <message>
        <source>is missing, or cannot be unpacked.</source>
        <translation>fehlt oder kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>this is not JSON: %1.</source>
        <translation>das ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, a time is missing or is not a number.</source>
        <translation>in „%1“ fehlt eine Zeit, oder sie ist keine Zahl.</translation>
    </message>
    <message>
        <source>Results that were left out for having no range or no label: %1.</source>
        <translation>Ergebnisse, die ausgelassen wurden, weil sie keinen Bereich oder kein Label haben: %1.</translation>
    </message>
    <message>
        <source>counts frames at the frameRate of its labelling config, which it does not give. Put that config beside it as config.xml, or give the rate with --fps.</source>
        <translation>zählt Frames mit der frameRate der Labeling-Konfiguration, nennt sie aber nicht. Legen Sie diese Konfiguration als config.xml daneben, oder geben Sie die Bildrate mit --fps an.</translation>
    </message>
    <message>
        <source>was written by a newer version of Warpline. Update Warpline to read it.</source>
        <translation>wurde mit einer neueren Version von Warpline geschrieben. Aktualisieren Sie Warpline, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>is in no known format of annotations. Those are ELAN, Praat, WebVTT, SubRip, BORIS, Label Studio&apos;s full JSON, VIA 3, ActivityNet, EPIC-KITCHENS, Charades, Breakfast, MS-TCN, and Warpline&apos;s CSV and JSON.</source>
        <translation>hat kein bekanntes Annotationsformat. Bekannt sind ELAN, Praat, WebVTT, SubRip, BORIS, das vollständige JSON von Label Studio, VIA 3, ActivityNet, EPIC-KITCHENS, Charades, Breakfast, MS-TCN sowie CSV und JSON von Warpline.</translation>
    </message>
    <message>
        <source>needs the columns label, and start_frame and end_frame or start_seconds and end_seconds, unless it is a table from BORIS, VIA, EPIC-KITCHENS or Charades.</source>
        <translation>braucht die Spalte label sowie start_frame und end_frame oder start_seconds und end_seconds, sofern es keine Tabelle aus BORIS, VIA, EPIC-KITCHENS oder Charades ist.</translation>
    </message>
    <message>
        <source>Line %1 was taken for a total, and left out.</source>
        <translation>Zeile %1 wurde als Summenzeile gedeutet und ausgelassen.</translation>
    </message>
    <message>
        <source>has frames too short for this format&apos;s times, so some boundaries move.</source>
        <translation>hat Frames, die für die Zeitangaben dieses Formats zu kurz sind, daher verschieben sich einige Grenzen.</translation>
    </message>
    <message>
        <source>it is for a video of %1 frames, and &quot;%2&quot; has %3.</source>
        <translation>die Datei gilt für ein Video mit %1 Frames, und „%2“ hat %3.</translation>
    </message>
    <message>
        <source>a video can have at most %1 tiers.</source>
        <translation>ein Video kann höchstens %1 Spuren haben.</translation>
    </message>
    <message>
        <source>Cut short at the end of %1: %2.</source>
        <translation>Am Ende von %1 abgeschnitten: %2.</translation>
    </message>
    <message>
        <source>has other steps than the transcript of %1, which it has replaced. The history still has that.</source>
        <translation>hat andere Schritte als das Transkript von %1 und hat es ersetzt. Im Verlauf ist es noch vorhanden.</translation>
    </message>
    <message>
        <source>its frames and its seconds are not the same times in this video. Remove the columns that are wrong.</source>
        <translation>die Frames und die Sekunden ergeben in diesem Video nicht dieselben Zeiten. Entfernen Sie die falschen Spalten.</translation>
    </message>
    <message>
        <source>it labels %1 frames, and its video has %2. Give the rate at which it counts them with --fps.</source>
        <translation>die Datei hat Labels für %1 Frames, und ihr Video hat %2. Geben Sie mit --fps die Bildrate an, mit der sie zählt.</translation>
    </message>
    <message>
        <source>Warpline report of %1</source>
        <translation>Warpline-Bericht zu %1</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Confirmed segments fill the bar, and suggested ones are thinner. On the right is the share that a person has reviewed.</source>
        <translation>Bestätigte Segmente füllen den Balken, vorgeschlagene sind schmaler. Rechts steht der Anteil, den ein Mensch geprüft hat.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Over all tiers, with suggested segments. The colours are those of the bars.</source>
        <translation>Über alle Spuren, einschließlich vorgeschlagener Segmente. Die Farben sind die der Balken.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Time runs from each edit to the next, without breaks of two minutes or more.</source>
        <translation>Die Zeit läuft von jeder Änderung bis zur nächsten, ohne Pausen von zwei Minuten oder mehr.</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>videos finished</source>
        <translation>Videos fertig</translation>
    </message>
    <message>
        <source>of video</source>
        <translation>Videomaterial</translation>
    </message>
    <message>
        <source>corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>aufgewendet</translation>
    </message>
    <message>
        <source>open conflicts</source>
        <translation>offene Konflikte</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Gesamtdauer</translation>
    </message>
    <message>
        <source>Shortest, s</source>
        <translation>Kürzestes, s</translation>
    </message>
    <message>
        <source>Median, s</source>
        <translation>Median, s</translation>
    </message>
    <message>
        <source>Longest, s</source>
        <translation>Längstes, s</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>No one&apos;s copy with work on the same videos has been merged or compared.</source>
        <translation>Es wurde keine Kopie mit Arbeit an denselben Videos zusammengeführt oder verglichen.</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>both blind</source>
        <translation>beide blind</translation>
    </message>
    <message>
        <source>one blind</source>
        <translation>eine Person blind</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Segment F1, %</source>
        <translation>Segment-F1, %</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Median offset, s</source>
        <translation>Versatz (Median), s</translation>
    </message>
    <message>
        <source>90% within, s</source>
        <translation>90% innerhalb von, s</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Arbeitsweise</translation>
    </message>
    <message>
        <source>All such pairs</source>
        <translation>Alle solchen Paare</translation>
    </message>
    <message>
        <source>Assisted annotators may have accepted the same suggestions, so only blind work shows how reliable the labels are.</source>
        <translation>Unterstützte Personen können dieselben Vorschläge angenommen haben, daher zeigt nur blinde Arbeit, wie zuverlässig die Labels sind.</translation>
    </message>
    <message>
        <source>The steps around their version have changed, so it no longer fits. Keep yours, and correct it by hand.</source>
        <translation>Die Schritte rund um die andere Version haben sich geändert, daher passt sie nicht mehr. Behalten Sie Ihre, und korrigieren Sie sie von Hand.</translation>
    </message>
    <message>
        <source>%1 and %2 each have a version of one place. Take one person&apos;s at a time.</source>
        <translation>%1 und %2 haben je eine Version derselben Stelle. Übernehmen Sie jeweils nur die einer Person.</translation>
    </message>
    <message>
        <source>Keep own version</source>
        <translation>Eigene Version behalten</translation>
    </message>
    <message>
        <source>Take a colleague&apos;s version</source>
        <translation>Version einer anderen Person übernehmen</translation>
    </message>
    <message>
        <source>was changed in both copies, and stays as it is here. %1 has it as &quot;%2&quot;.</source>
        <translation>wurde in beiden Kopien geändert und bleibt, wie es hier ist. Bei %1 lautet es „%2“.</translation>
    </message>
    <message>
        <source>Merge the work of %1</source>
        <translation>Arbeit von %1 zusammenführen</translation>
    </message>
    <message>
        <source>was changed in both copies, and stays as it is here.</source>
        <translation>wurde in beiden Kopien geändert und bleibt, wie es hier ist.</translation>
    </message>
    <message>
        <source>was removed in one copy and worked on in the other, so it is kept.</source>
        <translation>wurde in einer Kopie entfernt und in der anderen bearbeitet und bleibt daher erhalten.</translation>
    </message>
    <message>
        <source>has %1 frames here and %2 in the other copy, so nothing was merged.</source>
        <translation>hat hier %1 Frames und in der anderen Kopie %2, daher wurde nichts zusammengeführt.</translation>
    </message>
    <message>
        <source>is another file of the same name and length in the other copy. Undo the merge if it shows something else.</source>
        <translation>ist in der anderen Kopie eine andere Datei mit gleichem Namen und gleicher Länge. Machen Sie das Zusammenführen rückgängig, falls sie etwas anderes zeigt.</translation>
    </message>
    <message>
        <source>was not analysed, because its task failed or was cancelled. Run the command again to do what is missing.</source>
        <translation>wurde nicht analysiert, weil der zugehörige Task fehlschlug oder abgebrochen wurde. Führen Sie den Befehl erneut aus, um das Fehlende nachzuholen.</translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting</source>
        <translation>Slurm-Job %1 wartet</translation>
    </message>
    <message>
        <source>Slurm job %1 is analysing</source>
        <translation>Slurm-Job %1 analysiert gerade</translation>
    </message>
    <message>
        <source>Task %1 left no log. It was cancelled before it began, or its node cannot see the cache.</source>
        <translation>Task %1 hat kein Protokoll hinterlassen. Er wurde vor dem Start abgebrochen, oder sein Knoten erreicht den Cache nicht.</translation>
    </message>
    <message>
        <source>Task %1 did not finish. Its log ends:
%2</source>
        <translation>Task %1 wurde nicht fertig. Sein Protokoll endet so:
%2</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Wird analysiert</translation>
    </message>
    <message>
        <source>Suggested segments that will look like confirmed ones: %1.</source>
        <translation>Vorgeschlagene Segmente, die wie bestätigte aussehen werden: %1.</translation>
    </message>
    <message>
        <source>Tiers below the first, which will be left out: %1.</source>
        <translation>Spuren unter der ersten, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Tiers whose uncoded time will look like background: %1.</source>
        <translation>Spuren, deren nicht kodierte Zeit wie Hintergrund aussehen wird: %1.</translation>
    </message>
    <message>
        <source>Segments that may run together with one of the same label: %1.</source>
        <translation>Segmente, die mit einem Segment desselben Labels verschmelzen können: %1.</translation>
    </message>
    <message>
        <source>Events that will be left out: %1.</source>
        <translation>Ereignisse, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Notes and flags that will be left out: %1.</source>
        <translation>Notizen und Fähnchen, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Segments and events that will lose their modifiers or comments: %1.</source>
        <translation>Segmente und Ereignisse, die ihre Modifikatoren oder Kommentare verlieren: %1.</translation>
    </message>
    <message>
        <source>Videos that will lose their variables: %1.</source>
        <translation>Videos, die ihre Variablen verlieren: %1.</translation>
    </message>
    <message>
        <source>Undecided conflicts, of which only this project&apos;s side will be written: %1.</source>
        <translation>Offene Konflikte, von denen nur die Version dieses Projekts geschrieben wird: %1.</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>Wird zusammengestellt</translation>
    </message>
    <message>
        <source>was left out, because it has features and no pictures.</source>
        <translation>wurde ausgelassen, weil es Merkmale, aber keine Bilder hat.</translation>
    </message>
    <message>
        <source>has features of another kind than &quot;%1&quot;, so they cannot be trained on together.</source>
        <translation>hat Merkmale einer anderen Art als „%1“, daher kann nicht mit beiden zusammen trainiert werden.</translation>
    </message>
    <message>
        <source>Exported the labels to %1.</source>
        <translation>Die Labels wurden nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Features go only with the format mstcn.</source>
        <translation>Merkmale gibt es nur mit dem Format mstcn.</translation>
    </message>
    <message>
        <source>Left out, since the project lacks them: %1, such as &quot;%2&quot;.</source>
        <translation>Ausgelassen, weil nicht im Projekt: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>cannot be removed: %1.</source>
        <translation>kann nicht entfernt werden: %1.</translation>
    </message>
    <message>
        <source>cannot be made. Check that you may write there.</source>
        <translation>kann nicht angelegt werden. Kontrollieren Sie, ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Moving the cache</source>
        <translation>Der Cache wird verschoben</translation>
    </message>
    <message>
        <source>is in use or holds other files, so the project&apos;s cache stays there.</source>
        <translation>wird verwendet oder enthält andere Dateien, daher bleibt der Cache des Projekts dort.</translation>
    </message>
    <message>
        <source>There is nothing to compare: no part of a video has been reviewed separately by two people.</source>
        <translation>Es gibt nichts zu vergleichen: Kein Teil eines Videos wurde von zwei Personen getrennt geprüft.</translation>
    </message>
    <message>
        <source>Start blind</source>
        <translation>Blind beginnen</translation>
    </message>
    <message>
        <source>Merged the work of %1. Tiers changed: %2. Conflicts to decide: %3.</source>
        <translation>Die Arbeit von %1 wurde zusammengeführt. Geänderte Spuren: %2. Zu entscheidende Konflikte: %3.</translation>
    </message>
    <message>
        <source>Conflicts decided: %1.</source>
        <translation>Entschiedene Konflikte: %1.</translation>
    </message>
    <message>
        <source>has no video &quot;%1&quot;.</source>
        <translation>hat kein Video „%1“.</translation>
    </message>
    <message>
        <source>already exists. A blind copy needs a new file.</source>
        <translation>existiert bereits. Eine Blindkopie braucht eine neue Datei.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Der Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote the report to %1.</source>
        <translation>Der Bericht wurde nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>needs the ending .png, .svg or .pdf.</source>
        <translation>braucht die Endung .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>While label keys relabel, %1 stays with the command “%2”. You can change that under Help, Keyboard shortcuts.</source>
        <translation>Solange Label-Tasten das Label ändern, bleibt %1 beim Befehl „%2“. Sie können das unter Hilfe, Tastenkürzel ändern.</translation>
    </message>
    <message>
        <source>Your edits carry the name %1.</source>
        <translation>Ihre Änderungen tragen den Namen %1.</translation>
    </message>
    <message>
        <source>Events that will be left out, because their label is also a segment&apos;s: %1.</source>
        <translation>Ereignisse, die entfallen, weil ihr Label auch das eines Segments ist: %1.</translation>
    </message>
    <message>
        <source>Videos with frames too short for this format&apos;s times, whose boundaries may move: %1.</source>
        <translation>Videos, deren Frames für die Zeiten dieses Formats zu kurz sind, sodass sich Grenzen verschieben können: %1.</translation>
    </message>
    <message>
        <source>%1 has nothing new.</source>
        <translation>%1 enthält nichts Neues.</translation>
    </message>
    <message>
        <source>has no conflict with &quot;%1&quot;.</source>
        <translation>hat keinen Konflikt mit „%1“.</translation>
    </message>
    <message>
        <source>is truncated. Copy it again, or convert it to keep what can be read.</source>
        <translation>ist unvollständig. Kopieren Sie die Datei erneut, oder konvertieren Sie sie, um das Lesbare zu retten.</translation>
    </message>
</context>
<context>
    <name>warpline::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>whole video</source>
        <translation>ganzes Video</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Drag to move the boundary.
With Shift, only this side moves, which opens a gap.</source>
        <translation>Ziehen verschiebt die Grenze.
Mit Umschalt bewegt sich nur diese Seite, was eine Lücke öffnet.</translation>
    </message>
    <message>
        <source>%1
%2 to %3, %4</source>
        <translation>%1
%2 bis %3, %4</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>nicht bestätigt</translation>
    </message>
</context>
<context>
    <name>warpline::TranscriptPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Type a step and press Enter, or paste a list</source>
        <translation>Schritt tippen und mit Enter bestätigen, oder Liste einfügen</translation>
    </message>
</context>
<context>
    <name>warpline::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 / %2   frame %3</source>
        <translation>%1 / %2   Frame %3</translation>
    </message>
    <message>
        <source>What a label&apos;s key does</source>
        <translation>Was die Taste eines Labels bewirkt</translation>
    </message>
</context>
<context>
    <name>warpline::VersionsPanel</name>
    <message>
        <source>Use this one</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>A score is the share of confirmed frames, or clips, that a version gets right without having seen them, against the model before it.</source>
        <translation>Die Bewertung ist der Anteil bestätigter Frames oder Clips, den eine Version richtig erkennt, ohne sie gesehen zu haben, gegenüber dem Modell davor.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The aligner alone</source>
        <translation>Der Ausrichter allein</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>Training. You can go on annotating.</source>
        <translation>Das Training läuft. Sie können weiter annotieren.</translation>
    </message>
    <message>
        <source>How version %1 learned, in nats.</source>
        <translation>Wie Version %1 gelernt hat, in Nat.</translation>
    </message>
    <message>
        <source>Press Retrain to train a network on this project.</source>
        <translation>Mit „Neu trainieren“ trainieren Sie ein Netz auf diesem Projekt.</translation>
    </message>
    <message>
        <source>A blind copy trains no models.</source>
        <translation>Eine Blindkopie trainiert keine Modelle.</translation>
    </message>
</context>
<context>
    <name>warpline::VideoList</name>
    <message>
        <source>file missing</source>
        <translation>Datei fehlt</translation>
    </message>
    <message>
        <source>about %1 right</source>
        <translation>etwa %1 richtig</translation>
    </message>
    <message>
        <source>%1 confirmed</source>
        <translation>%1 bestätigt</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
</context>
<context>
    <name>warpline::WordPanel</name>
    <message>
        <source>Borrows from</source>
        <translation>Leiht von</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>Wort entfernen</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Also forgets its imported examples. Their files stay.</source>
        <translation>Vergisst auch seine importierten Beispiele. Deren Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Link to…</source>
        <translation>Verknüpfen mit…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>Verknüpft mit</translation>
    </message>
    <message>
        <source>No word chosen</source>
        <translation>Kein Wort gewählt</translation>
    </message>
    <message>
        <source>Click a word to see its sense, its examples and what it borrows from.</source>
        <translation>Klicken Sie auf ein Wort, um seine Bedeutung und seine Beispiele zu sehen, und wovon es leiht.</translation>
    </message>
    <message>
        <source>Not one of your words. It joins those that are.</source>
        <translation>Keines Ihrer Wörter. Es verbindet nur Ihre Wörter miteinander.</translation>
    </message>
    <message>
        <source>Unseen: the project has no example of it.</source>
        <translation>Ungesehen: Das Projekt hat kein Beispiel dafür.</translation>
    </message>
    <message>
        <source>Unseen until you retrain. It has %1.</source>
        <translation>Ungesehen, bis Sie neu trainieren. Es hat %1.</translation>
    </message>
    <message>
        <source>Seen, with %1.</source>
        <translation>Gesehen. Es hat %1.</translation>
    </message>
    <message>
        <source>It has no sense from WordNet, so it goes by its spelling and its links.</source>
        <translation>Es hat keine Bedeutung aus WordNet, daher zählen seine Schreibweise und seine Verknüpfungen.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Keine davon</translation>
    </message>
    <message>
        <source>%1 (%2% alike)</source>
        <translation>%1 (%2% ähnlich)</translation>
    </message>
</context>
</TS>

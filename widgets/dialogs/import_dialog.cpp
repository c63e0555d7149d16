#include "widgets/dialogs/import_dialog.h"

#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace warpline {
namespace {

QString firstSteps(const WrittenTranscript& transcript) {
    constexpr qsizetype kShown = 8;
    QStringList labels;
    for (const WrittenStep& step : transcript.steps.mid(0, kShown)) {
        labels << step.label;
    }
    return u"%1: %2"_s.arg(QString::number(transcript.steps.size()), labels.join(u", "_s));
}

} // namespace

ImportDialog::ImportDialog(const ImportPlan& plan, const QString& project, QWidget* parent)
    : ListDialog(tr("Import"), tr("The videos stay where they are. Your work is saved as you go, in %1").arg(project),
                 {tr("Video"), tr("Transcript"), tr("Steps")}, parent) {
    for (const PlannedVideo& video : plan.videos) {
        for (const WrittenTranscript& transcript : video.transcripts) {
            new QTreeWidgetItem(list, {video.name, QFileInfo(transcript.file).fileName(), firstSteps(transcript)});
        }
        if (video.transcripts.isEmpty()) {
            auto* item = new QTreeWidgetItem(
                list, {video.name, tr("none found"), video.known ? QString() : tr("You can write one later.")});
            item->setForeground(1, Accents(palette()).doubt);
            item->setForeground(2, Accents(palette()).faint);
        }
    }
    QMap<QString, qsizetype> examples;
    std::ranges::for_each(plan.examples, [&](const Example& each) { ++examples[each.verb + u'/' + each.noun]; });
    for (const auto& [folder, count] : examples.asKeyValueRange()) {
        list->addTopLevelItem(new QTreeWidgetItem({folder, countOfExamples(count), tr("for the recogniser")}));
    }
    for (const QString& table : plan.boxTables) {
        list->addTopLevelItem(
            new QTreeWidgetItem({QFileInfo(table).fileName(), tr("boxes"), tr("for the recogniser")}));
    }
    list->header()->resizeSections(QHeaderView::ResizeToContents);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* form = new QFormLayout;
    if (const QStringList problems = plan.report.failures + plan.report.warnings; !problems.isEmpty()) {
        auto* text = new QPlainTextEdit;
        text->setPlainText(problems.join(u'\n'));
        text->setAccessibleName(tr("Problems"));
        text->setReadOnly(true);
        text->setMaximumHeight(100);
        form->addRow(plainLabel(tr("Please check:")));
        form->addRow(text);
    }
    QDoubleSpinBox* rate = nullptr;
    if (std::ranges::any_of(plan.videos, &PlannedVideo::needsRate)) {
        rate = new QDoubleSpinBox;
        rate->setRange(0, 100'000);
        rate->setDecimals(3);
        form->addRow(tr("Features hold no times. Their frames a second:"), rate);
    }
    addBelow(form);

    buttons->setStandardButtons(QDialogButtonBox::Cancel);
    QPushButton* start = addButton(tr("Import and align"), [this, plan, rate] {
        ImportPlan agreed = plan;
        agreed.report = {}; // it has been seen
        agreed.featureRate = rate != nullptr ? std::optional(rate->value()) : std::nullopt;
        accept();
        emit confirmed(agreed);
    });
    start->setDefault(true);
    start->setEnabled(rate == nullptr && !plan.isEmpty());
    if (rate != nullptr) {
        connect(rate, &QDoubleSpinBox::valueChanged, start, [start](double value) { start->setEnabled(value > 0); });
        rate->setFocus();
        rate->selectAll();
    }
}

} // namespace warpline

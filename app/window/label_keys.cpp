#include "app/window/label_keys.h"

#include "core/editing/project_edits.h"

#include <QApplication>
#include <QKeyEvent>

namespace warpline {

LabelKeys::LabelKeys(Desk& desk, const CommandSet& commands, QWidget& window)
    : desk_(desk), commands_(commands), window_(window) {
    window.installEventFilter(this);
}

void LabelKeys::setMode(Mode mode) {
    mode_ = mode;
    QStringList legend;
    for (const Label& label : desk_.project().labels) {
        if (const LabelStyle& style = desk_.scene().labels[label.id]; !style.key.isEmpty()) {
            legend << u"%1 %2"_s.arg(style.key, style.name);
        }
    }
    desk_.say(legend.isEmpty() ? tr("There are no labels with keys yet. Add some under Labels.")
                               : tr("Keys: %1").arg(legend.join(u" · "_s)));
}

void LabelKeys::use(const QString& label, Frame frame) {
    desk_.rewrite([&](const TranscriptEdits& make) {
        if (mode_ == Mode::Relabel) {
            return make.relabel(desk_.targetStep(), label);
        }
        return mode_ == Mode::Write ? make.insertSeen(label, frame) : make.code(label, frame);
    });
}

QList<Picker::Choice> LabelKeys::choices(const std::function<void(const Label&)>& run) const {
    QList<Picker::Choice> all;
    for (const Label& label : desk_.project().labels) {
        const LabelStyle& style = desk_.scene().labels[label.id];
        all.append({style.name, style.key, style.colour, [run, label] { run(label); }});
    }
    return all;
}

void LabelKeys::pick() {
    const auto chosen = [this, frame = desk_.playback().position()](const QString& name) { use(name, frame); };
    if (mode_ == Mode::Relabel) {
        desk_.playback().pause(); // or another step would be under the playhead by then
    }
    new Picker(&window_, tr("Type a label"), choices([chosen](const Label& label) { chosen(label.name); }), chosen);
}

void LabelKeys::enter(const QString& text) {
    QList<WrittenStep> steps;
    Report report;
    if (!desk_.attempt([&] { steps = parseStepList(tr("The text"), text, report); })) {
        return;
    }
    if (steps.isEmpty()) {
        desk_.say(tr("There is no step in that. Gaps need not be written."));
    } else if (mode_ != Mode::Relabel && steps.size() == 1) {
        use(steps.front().label, desk_.playback().position());
    } else {
        insert(steps);
        if (!report.warnings.isEmpty()) {
            desk_.say(report.warnings.front());
        }
    }
}

void LabelKeys::insert(const QList<WrittenStep>& steps) {
    if (desk_.tier() == nullptr) {
        return;
    }
    const StepIndex at = desk_.scene().selectedStep().value_or(desk_.tier()->end() - 1) + 1;
    if (desk_.rewrite([&](const TranscriptEdits& make) { return make.insert(at, steps); }) && !steps.isEmpty()) {
        desk_.select({desk_.tier()->step(at + steps.size() - 1).id});
    }
}

const QAction* LabelKeys::rivalOf(const QString& key) const {
    const QAction* command = commands_.withKey(QKeySequence(key));
    return yielding_.contains(command) ? nullptr : command;
}

bool LabelKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const LabelId label = isPlain && isActive_ && desk_.tier() != nullptr
                              ? labelKeys(desk_.project().labels).value(key->text().toLower())
                              : LabelId();
    // While writing or coding, a label's key wins over any command with the same one.
    if (!label || (event->type() == QEvent::ShortcutOverride && mode_ == Mode::Relabel &&
                   !yielding_.contains(commands_.withKey(key->keyCombination())))) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
        use(desk_.scene().labels[label].name, desk_.playback().position());
    }
    return true;
}

} // namespace warpline

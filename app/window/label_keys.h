#pragma once

#include "app/window/command_set.h"
#include "app/window/desk.h"
#include "widgets/dialogs/picker.h"

namespace warpline {

/// What happens when a label is chosen, by its key or by its name.
class LabelKeys : public QObject {
    Q_OBJECT

public:
    enum class Mode { Relabel, Write, Code };

    /// It listens to the keys that reach `window`.
    LabelKeys(Desk& desk, const CommandSet& commands, QWidget& window);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// Acts at the frame now on screen, however long choosing takes.
    void pick();
    /// Adds typed or pasted steps after the selected one, or at the end.
    void enter(const QString& text);
    void insert(const QList<WrittenStep>& steps);

    /// One for each label of the project.
    QList<Picker::Choice> choices(const std::function<void(const Label&)>& run) const;

    /// Keys must not change a video that is out of sight.
    void setActive(bool isActive) { isActive_ = isActive; }

    /// While relabelling, a command keeps its key from a label, unless it is one of these.
    void setYielding(const QList<QAction*>& commands) { yielding_ = commands; }
    /// The command that does so. Null if there is none.
    const QAction* rivalOf(const QString& key) const;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void use(const QString& label, Frame frame);

    Desk& desk_;
    const CommandSet& commands_;
    QWidget& window_;
    QList<QAction*> yielding_;
    bool isActive_ = true;
    Mode mode_ = Mode::Relabel;
};

} // namespace warpline

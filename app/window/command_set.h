#pragma once

#include <QAction>
#include <QHash>

class QMenu;

namespace warpline {

/// All of a window's commands. Each has a stable id, under which a person's own keys for it are kept.
class CommandSet : public QObject {
    Q_OBJECT

public:
    enum class Needs { Nothing, AProject, AVideo };

    explicit CommandSet(QWidget& window) : window_(window) {}

    /// Later commands go into this menu, and are enabled only with what they need.
    void begin(QMenu* menu, Needs needs);
    void separate(std::optional<Needs> needs = {});

    /// `keys` are separated by "; ". `shortText` is for a button. With no `run`, a view connects to the action.
    QAction* add(const char* id, const QString& text, const char* keys, const std::function<void()>& run = {},
                 const QString& shortText = {});
    QAction* addToggle(const char* id, const QString& text, const char* keys,
                       const std::function<void(bool)>& run = {});

    QAction* operator[](const char* id) const { return byId_.value(QLatin1StringView(id)); }
    QList<QAction*> several(std::initializer_list<const char*> ids) const;
    /// Null if there is none.
    QAction* withKey(const QKeySequence& key) const;
    const QList<QAction*>& all() const { return all_; }

    void setAvailable(Needs available);

    /// Takes the key from any command that has it.
    void assign(QAction* action, const QKeySequence& key);
    void restoreDefaults();

private:
    struct Details {
        Needs needs;
        QList<QKeySequence> defaultKeys;
    };

    QAction* make(const char* id, const QString& text, const char* keys);

    QWidget& window_;
    QMenu* menu_ = nullptr;
    Needs needs_ = Needs::Nothing;
    QList<QAction*> all_;
    QHash<QString, QAction*> byId_;
    QHash<QAction*, Details> details_;
};

} // namespace warpline

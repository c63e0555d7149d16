#include "app/window/command_set.h"

#include "app/window/settings.h"
#include "widgets/style/plain.h"

#include <QMenu>

#include <ranges>

namespace warpline {
namespace {

QString settingOf(const QAction* action) {
    return u"keys/"_s + action->objectName();
}

void setKeys(QAction* action, const QList<QKeySequence>& keys) {
    action->setShortcuts(keys);
    action->setToolTip(keys.isEmpty() ? action->text() : u"%1 (%2)"_s.arg(action->text(), keyOf(action)));
}

QList<QKeySequence> keysIn(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

} // namespace

void CommandSet::begin(QMenu* menu, Needs needs) {
    menu_ = menu;
    needs_ = needs;
}

void CommandSet::separate(std::optional<Needs> needs) {
    menu_->addSeparator();
    needs_ = needs.value_or(needs_);
}

QAction* CommandSet::make(const char* id, const QString& text, const char* keys) {
    auto* action = new QAction(text, &window_);
    action->setObjectName(QLatin1StringView(id));
    action->setData(menu_->menuAction()->iconText());
    const QString defaults = QLatin1StringView(keys);
    setKeys(action, keysIn(settings().value(settingOf(action), defaults).toString()));
    menu_->addAction(action);
    all_ << action;
    byId_.insert(action->objectName(), action);
    details_.insert(action, {needs_, keysIn(defaults)});
    return action;
}

QAction* CommandSet::add(const char* id, const QString& text, const char* keys, const std::function<void()>& run,
                         const QString& shortText) {
    QAction* action = make(id, text, keys);
    action->setIconText(shortText);
    if (run) {
        connect(action, &QAction::triggered, this, run);
    }
    return action;
}

QAction* CommandSet::addToggle(const char* id, const QString& text, const char* keys,
                               const std::function<void(bool)>& run) {
    QAction* action = make(id, text, keys);
    action->setCheckable(true);
    if (run) {
        connect(action, &QAction::toggled, this, run);
    }
    return action;
}

QList<QAction*> CommandSet::several(std::initializer_list<const char*> ids) const {
    return ids | std::views::transform([this](const char* id) { return (*this)[id]; }) |
           std::ranges::to<QList<QAction*>>();
}

QAction* CommandSet::withKey(const QKeySequence& key) const {
    const auto found =
        std::ranges::find_if(all_, [&](const QAction* action) { return action->shortcuts().contains(key); });
    return found != all_.end() ? *found : nullptr;
}

void CommandSet::setAvailable(Needs available) {
    for (QAction* action : std::as_const(all_)) {
        action->setEnabled(details_[action].needs <= available);
    }
}

void CommandSet::assign(QAction* action, const QKeySequence& key) {
    for (QAction* each : std::as_const(all_)) {
        QList<QKeySequence> keys = each->shortcuts();
        if (keys.removeAll(key) > 0 || each == action) {
            keys = each == action ? keysIn(key.toString()) : keys;
            setKeys(each, keys);
            settings().setValue(settingOf(each), QKeySequence::listToString(keys));
        }
    }
}

void CommandSet::restoreDefaults() {
    settings().remove("keys");
    for (QAction* action : std::as_const(all_)) {
        setKeys(action, details_[action].defaultKeys);
    }
}

} // namespace warpline

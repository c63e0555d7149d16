#pragma once

#include "app/window/main_window.h"

#include <QApplication>

namespace warpline {

/// Works the real window with keys and the mouse, as a person would.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1366, 768});

    /// Lets the window run until the condition holds. Throws after two minutes.
    static void until(const std::function<bool()>& condition);

    /// Until nothing is being loaded, saved, aligned or drawn.
    void settle();

    void open(const QString& project);
    void drop(const QString& path);

    /// Such as "Ctrl+Z Left", to whatever has the keyboard.
    void press(const QString& keys);
    void type(const QString& text);
    /// Through the command palette.
    void command(const QString& text);
    static void clickButton(QWidget& parent, const QString& text);

    /// On the first tier of the timeline.
    void click(Frame frame);
    void drag(Frame from, Frame to, Qt::KeyboardModifiers modifiers = {});

    template <class Widget>
    Widget& part(const QString& accessibleName = {}) {
        Widget* found = nullptr;
        until([&] {
            for (Widget* each : window.findChildren<Widget*>()) {
                found = each->isVisible() && (accessibleName.isEmpty() || each->accessibleName() == accessibleName)
                            ? each
                            : found;
            }
            return found != nullptr;
        });
        return *found;
    }

    Desk& desk() { return window.desk(); }
    QString notice();
    FrameRange frames(int step) { return desk().tier()->frames(StepIndex(step)); }
    const Step& step(int index) { return desk().tier()->step(StepIndex(index)); }
    /// The active tier's labels, such as "take cup, stir?".
    QString transcript();

    MainWindow window;

private:
    QWidget& keyboardTarget();
};

} // namespace warpline

#include "support/window_driver.h"

#include "widgets/timeline/timeline.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMimeData>
#include <QTest>

namespace warpline {

WindowDriver::WindowDriver(QSize size) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
    window.show();
    keyboardTarget();
}

void WindowDriver::until(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error("the window never reached the state that was waited for");
    }
}

void WindowDriver::settle() {
    const auto isIdle = [this] {
        const Session* session = desk().session();
        return !window.files().jobs().isBusy() && !window.learner().isBusy() && !window.coach().training().isBusy() &&
               !window.surveyor().isBehind() && desk().isSettled() && (session == nullptr || session->isSaved());
    };
    // One stage of work starts the next, and the views follow on short timers. The longest is the reviewer's 80 ms.
    for (int quietRounds = 0; quietRounds < 2; quietRounds = isIdle() ? quietRounds + 1 : 0) {
        until(isIdle);
        if (Session* session = desk().session()) {
            const auto isInStep = std::make_shared<bool>(false);
            session->synchronise([isInStep] { *isInStep = true; });
            until([&] { return *isInStep; });
        }
        QTest::qWait(50);
        QCoreApplication::processEvents(); // the wait can end asleep, with a timer due
    }
}

void WindowDriver::open(const QString& project) {
    window.files().open({project});
    until([this] { return desk().session() != nullptr; });
    settle();
}

void WindowDriver::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
}

/// With no window manager, nothing else hands the keyboard back after a dialog.
QWidget& WindowDriver::keyboardTarget() {
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    if (QApplication::activeWindow() != top) {
        top->activateWindow();
        until([top] { return QApplication::activeWindow() == top; });
    }
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? *popup : *(top->focusWidget() != nullptr ? top->focusWidget() : top);
}

void WindowDriver::press(const QString& keys) {
    for (const QString& key : keys.split(u' ')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(&keyboardTarget(), combination.key(), combination.keyboardModifiers());
        QApplication::processEvents();
    }
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(&keyboardTarget(), letter.toLatin1());
    }
}

void WindowDriver::command(const QString& text) {
    press(u"Ctrl+K"_s);
    type(text);
    press(u"Return"_s);
}

void WindowDriver::clickButton(QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->text() == text && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
            return;
        }
    }
    throw std::runtime_error("there is no button " + text.toStdString());
}

void WindowDriver::click(Frame frame) {
    auto& timeline = part<Timeline>();
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.pointOf(0, frame) + QPoint(1, 0));
}

void WindowDriver::drag(Frame from, Frame to, Qt::KeyboardModifiers modifiers) {
    auto& timeline = part<Timeline>();
    const QPoint start = timeline.pointOf(0, from);
    const QPoint end = timeline.pointOf(0, to);
    QTest::mousePress(&timeline, Qt::LeftButton, modifiers, start);
    QTest::mouseMove(&timeline, (start + end) / 2);
    QTest::mouseMove(&timeline, end);
    QTest::mouseRelease(&timeline, Qt::LeftButton, modifiers, end);
}

QString WindowDriver::notice() {
    return part<QLabel>(u"Notice"_s).text();
}

QString WindowDriver::transcript() {
    QStringList labels;
    for (const WrittenStep& each : writtenSteps(desk().tier()->annotation, desk().project())) {
        labels << (each.optional ? each.label + u'?' : each.label);
    }
    return labels.join(u", "_s);
}

} // namespace warpline

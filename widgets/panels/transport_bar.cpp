#include "widgets/panels/transport_bar.h"

#include "core/use_cases/status.h"
#include "widgets/style/plain.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace warpline {
namespace {

QComboBox* quietChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setFocusPolicy(Qt::NoFocus);
    return choice;
}

} // namespace

TransportBar::TransportBar(Playback& playback, const QList<QAction*>& buttons, const QList<QAction*>& modes,
                           QWidget* parent)
    : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(4);
    for (QAction* action : buttons) {
        layout->addWidget(actionButton(action, Qt::ToolButtonIconOnly));
    }

    QComboBox* speed = quietChoice(tr("Speed"));
    for (const double each : Playback::kSpeeds) {
        speed->addItem(u"%1×"_s.arg(each), each);
    }
    const auto showSpeed = [&playback, speed] { speed->setCurrentIndex(speed->findData(playback.speed())); };
    showSpeed();
    connect(&playback, &Playback::stateChanged, this, showSpeed);
    connect(speed, &QComboBox::activated, &playback,
            [&playback](int index) { playback.setSpeed(Playback::kSpeeds.at(index)); });
    layout->addWidget(speed);

    QLabel* time = plainLabel();
    time->setAccessibleName(tr("Time"));
    // A size of its own would lay the window out again at each frame.
    time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    time->setIndent(6);
    connect(&playback, &Playback::moved, this, [&playback, time](Frame frame) {
        const FrameTimes& times = playback.times();
        time->setText(tr("%1 / %2   frame %3")
                          .arg(clockText(times.startOf(frame), 2), clockText(times.startOf(times.end())),
                               QString::number(frame.value())));
    });
    layout->addWidget(time, 1);

    QComboBox* mode = quietChoice(tr("What a label's key does"));
    for (const QAction* action : modes) {
        connect(action, &QAction::toggled, mode, [mode, index = mode->count()](bool isOn) {
            mode->setCurrentIndex(isOn ? index : mode->currentIndex());
        });
        mode->addItem(action->text());
    }
    connect(mode, &QComboBox::activated, this, [modes](int index) { modes[index]->trigger(); });
    layout->addWidget(mode);
}

} // namespace warpline

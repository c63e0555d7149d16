#include "core/jobs/computing_notes.h"

namespace warpline {

void ComputingNotes::note(const DeviceReport& used) {
    device = used.card ? QString::fromStdString(*used.card) : device;
    if (used.fault) {
        deviceFault = Text::tr("The graphics card failed (%1), so the processor did the work.")
                          .arg(QString::fromStdString(*used.fault));
    }
}

void ComputingNotes::add(const ComputingNotes& more) {
    for (const auto field : {&ComputingNotes::device, &ComputingNotes::deviceFault, &ComputingNotes::noAppearance}) {
        this->*field = (more.*field).isEmpty() ? this->*field : more.*field;
    }
    report.add(more.report);
    report.dropRepeats();
}

} // namespace warpline

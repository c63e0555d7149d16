#pragma once

#include "core/jobs/job_queue.h"

#include <QWidget>

namespace warpline {

/// A running job's progress, and a button to cancel it. Hidden while there is none.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(JobQueue& jobs, QWidget* parent = nullptr);
};

} // namespace warpline

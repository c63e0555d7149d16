#pragma once

#include "core/common/failure.h"

#include <QStringList>

namespace warpline {

/// What went wrong in work that carried on regardless.
struct Report {
    QStringList failures; ///< Things that were not done.
    QStringList warnings; ///< Things that were done, but deserve a look.

    /// Runs `work`, and notes its Failure instead of passing it on. Returns whether it succeeded.
    bool attempt(const auto& work) {
        try {
            work();
            return true;
        } catch (const Failure& failure) {
            failures << failure.message();
            return false;
        }
    }

    /// The same for work that can be done without, whose Failure is a warning.
    bool tolerate(const auto& work) {
        Report own;
        const bool hasSucceeded = own.attempt(work);
        warnings << own.failures;
        warnings.removeDuplicates();
        return hasSucceeded;
    }

    void warn(const QString& file, const QString& cause) { warnings << u"%1: %2"_s.arg(file, cause); }
    void fail(const QString& file, const QString& cause) { failures << Failure(file, cause).message(); }

    /// A bad video fails once for each of its tiers, and for each pass over them.
    void dropRepeats() {
        failures.removeDuplicates();
        warnings.removeDuplicates();
    }

    void add(const Report& other) {
        failures << other.failures;
        warnings << other.warnings;
    }
};

} // namespace warpline

#include "core/session/session.h"

#include "core/annotation/apply_edit.h"
#include "core/annotation/segments.h"

#include <algorithm>

namespace warpline {
namespace {

using namespace std::chrono_literals;

// Alignments can be made again, so they wait for a pause rather than hold up the saving of edits.
constexpr auto kAlignmentDelay = 1s;
constexpr auto kWatchInterval = 500ms;

HistoryEntry entryOf(const Edit& edit) {
    return {edit.id, {}, edit.reverts, currentAuthor(), QDateTime::currentDateTimeUtc(), edit.description};
}

} // namespace

Session::Session(QString path) : path_(std::move(path)) {
    alignmentTimer_.setSingleShot(true);
    alignmentTimer_.setInterval(kAlignmentDelay);
    connect(&alignmentTimer_, &QTimer::timeout, this, &Session::saveAlignments);
    connect(&watchTimer_, &QTimer::timeout, this, [this] {
        if (isLoaded_ && !writer_.isWanted()) {
            onWriter([this](Store& store) { readIfChanged(store); });
        }
    });
    watchTimer_.start(kWatchInterval);
    synchronise();
}

Session::~Session() {
    saveAlignments();
}

void Session::apply(Edit edit) {
    if (edit.isEmpty() && !edit.reverts) {
        return;
    }
    for (const TierId tier : edit.revisedTiers()) {
        if (const Annotation* annotation = project_.find(tier)) {
            edit.expectedRevisions.insert(tier, edit.expectedRevisions.value(tier, annotation->revision));
        }
    }
    pending_ << edit;
    recalled_.insert(edit.id, edit);
    onWriter([this, edit](Store& store) {
        bool isCommitted = false;
        const auto report = qScopeGuard([&] {
            deliver(this, [this, isCommitted] {
                pending_.removeFirst();
                showsFailedEdit_ |= !isCommitted;
                emit savedChanged();
            });
        });
        store.history().commit(edit);
        isCommitted = true;
    });
    show(edit);
    emit savedChanged();
    emit edited(edit);
}

void Session::show(const Edit& edit) {
    applyEdit(project_, edit);
    history_.add(entryOf(edit));
}

void Session::revert(bool isUndo) {
    waitingReverts_ << isUndo;
    if (waitingReverts_.size() == 1) {
        revertWaiting();
    }
}

void Session::revertWaiting() {
    while (!waitingReverts_.isEmpty()) {
        const HistoryEntry* top = waitingReverts_.first() ? history_.toUndo() : history_.toRedo();
        if (top != nullptr && !recalled_.contains(top->id)) {
            onWriter([this, id = top->id](Store& store) {
                deliver(this, [this, edit = store.history().read(id)] {
                    recalled_.insert(edit.id, edit);
                    revertWaiting();
                });
            });
            return;
        }
        waitingReverts_.removeFirst();
        if (top != nullptr) {
            apply(recalled_.take(top->id).inverse());
        }
    }
}

void Session::restore(EditId entry) {
    onWriter([this, entry](Store& store) {
        const Edit edit = store.history().inverseBackTo(entry, Text::tr("Restore earlier version"));
        readIfChanged(store);
        deliver(this, [this, edit] { apply(edit); });
    });
}

bool Session::suggest(TierId tier, const Alignment& alignment) {
    const Annotation* current = project_.find(tier);
    if (current == nullptr || current->revision != alignment.revision) {
        return false;
    }
    const AnnotatedVideo* video = project_.videoOf(tier);
    const qsizetype tierIndex = current - video->tiers.constData();
    project_.videos[video - project_.videos.constData()].tiers[tierIndex].alignment = alignment;
    unsavedAlignments_ << tier;
    alignmentTimer_.start();
    return true;
}

void Session::saveAlignments() {
    for (const TierId tier : std::exchange(unsavedAlignments_, {})) {
        if (const Annotation* annotation = project_.find(tier)) {
            onWriter([tier, alignment = annotation->alignment](Store& store) {
                // It can be made again, and reporting it would start that at once, and so on without end.
                Report().attempt([&] { store.saveAlignment(tier, alignment); });
            });
        }
    }
}

void Session::synchronise(std::function<void()> then) {
    saveAlignments();
    onWriter([this, then = std::move(then)](Store& store) {
        readIfChanged(store);
        if (then) {
            deliver(this, then);
        }
    });
}

void Session::onceSaved(const std::function<void()>& then) {
    if (pending_.isEmpty()) {
        then();
        return;
    }
    synchronise([this, then, failuresBefore = failures_] {
        if (failures_ == failuresBefore) {
            QTimer::singleShot(0, qApp, then); // outside this call, since it may destroy the session
        }
    });
}

void Session::onWriter(std::function<void(Store&)> work) {
    writer_.post([this, work = std::move(work)] {
        try {
            work(store_ ? *store_ : store_.emplace(path_));
        } catch (const std::exception& error) {
            seenWrites_.reset();
            const bool isReadable = store_ && Report().attempt([this] { readIfChanged(*store_); });
            deliver(this, [this, isReadable, message = messageOf(error)] {
                ++failures_;
                waitingReverts_.clear();
                // Watching a file that cannot be read would repeat the message twice a second.
                if (isReadable) {
                    watchTimer_.start();
                } else {
                    watchTimer_.stop();
                }
                emit failed(message);
            });
        }
    });
}

void Session::readIfChanged(Store& store) {
    if (const std::int64_t writes = store.outsideWrites(); writes != seenWrites_) {
        Project project;
        QList<HistoryEntry> entries;
        store.consistently([&] {
            project = store.snapshot();
            entries = store.history().entries();
        });
        seenWrites_ = writes;
        deliver(this, [this, project, entries] { adopt(project, entries); });
    }
}

void Session::withhold(const Project& previous) {
    withheld_.clear();
    const AnnotatedVideo* video = previous.find(held_);
    for (const Annotation& shown : video != nullptr ? video->tiers : QList<Annotation>()) {
        if (const Annotation* stored = project_.find(shown.tier.id); stored != nullptr && isPlaced(shown)) {
            const Alignment offered = stored->alignment;
            if (suggest(shown.tier.id, shown.alignment)) {
                withheld_.insert(shown.tier.id, offered);
            }
        }
    }
}

void Session::catchUp() {
    const QHash<TierId, Alignment> withheld = std::exchange(withheld_, {});
    for (const auto& [tier, alignment] : withheld.asKeyValueRange()) {
        suggest(tier, alignment);
    }
}

void Session::adopt(Project project, const QList<HistoryEntry>& entries) {
    const Project previous = std::exchange(project_, std::move(project));
    history_ = {};
    std::ranges::for_each(entries, [this](const HistoryEntry& entry) { history_.add(entry); });
    // These were behind the reading in the writer's queue.
    std::ranges::for_each(std::as_const(pending_), [this](const Edit& edit) { show(edit); });
    // An alignment made here is newer than the file's, unless a new model has come with that.
    for (const TierId tier : std::exchange(unsavedAlignments_, {})) {
        const Annotation* annotation = previous.find(tier);
        if (annotation != nullptr && previous.modelVersions == project_.modelVersions) {
            suggest(tier, annotation->alignment);
        }
    }
    if (previous.modelVersions != project_.modelVersions) {
        withhold(previous);
    }
    isLoaded_ = true;
    showsFailedEdit_ = false;
    emit reloaded();
    emit savedChanged();
}

} // namespace warpline

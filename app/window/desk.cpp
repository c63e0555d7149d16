#include "app/window/desk.h"

#include <QPointer>

#include <algorithm>

namespace warpline {
namespace {

// A long video opens on about this many steps, so that their names can be read.
constexpr double kStepsInFirstView = 24;

/// The boundaries that no person has pinned, and that are not where they were.
QList<Move> movesBetween(const ShownTier& before, const ShownTier& now) {
    QList<Move> moves;
    for (const Segment& segment : now.segments) {
        const Step& step = now.step(segment.step);
        const auto old = before.annotation.alignment.steps.constFind(step.id);
        if (old == before.annotation.alignment.steps.constEnd() || old->frames.empty() || segment.frames.empty()) {
            continue;
        }
        if (!step.start && old->frames.start != segment.frames.start &&
            !Boundary::of(now, segment.step, Side::Start).ending) {
            moves.append({old->frames.start, segment.frames.start});
        }
        if (!step.end && old->frames.end != segment.frames.end) {
            moves.append({old->frames.end, segment.frames.end});
        }
    }
    return moves;
}

} // namespace

Desk::Desk() {
    connect(&axis_, &TimeAxis::changed, this, &Desk::watchVisible);
    connect(&playback_, &Playback::moved, this, [this](Frame frame) {
        if (playback_.isPlaying()) {
            axis_.reveal(frame, false);
        }
    });
}

const Project& Desk::project() const {
    static const Project none;
    return session_ ? session_->project() : none;
}

void Desk::openProject(const QString& path) {
    closeProject();
    session_ = std::make_unique<Session>(path);
    // The desk hears of an edit first, so that the view shows it before the model is asked.
    connect(session_.get(), &Session::edited, this, &Desk::takeEdit);
    connect(session_.get(), &Session::reloaded, this, &Desk::projectOpened, Qt::SingleShotConnection);
    connect(session_.get(), &Session::reloaded, this, &Desk::takeReload);
    connect(session_.get(), &Session::savedChanged, this, &Desk::savedChanged);
    connect(session_.get(), &Session::failed, this, &Desk::failed);
    realigner_ = std::make_unique<Realigner>(*session_);
    connect(realigner_.get(), &Realigner::realigned, this, &Desk::takeRealignment);
    connect(realigner_.get(), &Realigner::explained, this, &Desk::explained);
    connect(realigner_.get(), &Realigner::needsFit, this, &Desk::needsFit);
}

void Desk::beforeLeaving(const std::function<void()>& leave) {
    acceptProposal();
    if (session_) {
        session_->onceSaved(leave);
    } else {
        leave();
    }
}

void Desk::closeProject() {
    if (session_) {
        acceptProposal();
        realigner_.reset();
        session_.reset();
        openVideo({});
        emit projectOpened();
    }
}

void Desk::openVideo(VideoId id) {
    if (id == video_) {
        return;
    }
    acceptProposal();
    playback_.pause();
    if (session_) {
        session_->catchUp();
    }
    video_ = id;
    scene_ = {.labels = scene_.labels};
    tiers_.clear();
    previous_ = {};
    media_.forget();
    rebuildScene();
    if (const ShownTier* shown = tier()) {
        const double share = kStepsInFirstView / static_cast<double>(std::max<qsizetype>(shown->segments.size(), 1));
        axis_.show(Seconds(0), share < 0.6 ? axis_.span() * share : axis_.span());
        playback_.seek(Frame(0));
    }
    if (realigner_) {
        realigner_->follow(id);
    }
    emit videoOpened();
}

/// Opens the first video if the open one has gone, or none is open yet.
void Desk::keepAVideoOpen() {
    if (video() == nullptr) {
        openVideo(project().videos.value(0).video.id);
    }
}

void Desk::takeReload() {
    keepAVideoOpen();
    const AnnotatedVideo* now = video();
    const auto isOutdated = [&](const ShownTier& each) {
        return !std::ranges::contains(now->tiers, each.annotation.revision, &Annotation::revision);
    };
    if (proposal_ && now != nullptr && std::ranges::none_of(std::as_const(tiers_), isOutdated)) {
        emit projectChanged();
        return; // nothing jumps under the hand
    }
    proposal_.reset();
    const ShownTier before = tier() != nullptr ? *tier() : ShownTier();
    rebuildScene();
    if (tier() != nullptr && before.annotation.alignment.steps != tier()->annotation.alignment.steps) {
        previous_ = before;
        scene_.moves = movesBetween(previous_, *tier());
        showScene();
    }
    emit projectChanged();
}

void Desk::takeEdit(const Edit& edit) {
    proposal_.reset();
    keepAVideoOpen();
    previous_ = tiers_.value(scene_.activeTier);
    scene_.moves.clear();
    scene_.conflict.reset();
    rebuildScene();
    if (edit.reverts) {
        revealReverted(edit);
        const UndoStacks& history = session_->history();
        say((history.isUndo(history.entries().size() - 1) ? tr("Undone: %1") : tr("Redone: %1")).arg(edit.description));
    }
    emit edited(edit);
    emit projectChanged();
}

/// An undo that happened out of sight would seem to have done nothing.
void Desk::revealReverted(const Edit& edit) {
    const QSet<TierId> tiers = edit.revisedTiers();
    const AnnotatedVideo* home =
        tiers.size() == 1 && !edit.of<Step>().isEmpty() ? project().videoOf(*tiers.begin()) : nullptr;
    if (home == nullptr) {
        return;
    }
    openVideo(home->video.id);
    const auto found = std::ranges::find(std::as_const(tiers_), *tiers.begin(),
                                         [](const ShownTier& each) { return each.annotation.tier.id; });
    const StepId changed = edit.of<Step>().constLast().latest().id;
    const qsizetype tierIndex = found - tiers_.cbegin();
    select(changed == scene_.selection.step || !found->indexOf(changed) ? scene_.selection : Selection{changed},
           tierIndex);
    if (const std::optional<StepIndex> step = scene_.selectedStep(); step && !scene_.selection.side) {
        axis_.reveal(tier()->frames(*step).start, true);
    }
}

void Desk::takeRealignment(TierId realigned) {
    if (proposal_) {
        return; // nothing jumps under the hand; the next edit shows it
    }
    rebuildScene();
    if (tier() != nullptr && tier()->annotation.tier.id == realigned) {
        scene_.moves = movesBetween(previous_, *tier());
        showScene();
        if (!scene_.moves.isEmpty()) {
            say(tr("Re-aligned. Other boundaries moved: %1.").arg(scene_.moves.size()));
        }
    }
    emit projectChanged();
}

void Desk::rebuildScene() {
    if (styledLabels_ != project().labels) {
        styledLabels_ = project().labels;
        scene_.labels = LabelStyles(styledLabels_);
    }
    const TierId active = tier() != nullptr ? tier()->annotation.tier.id : TierId();
    tiers_.clear();
    scene_.activeTier = 0;
    for (const Annotation& annotation : video() != nullptr ? video()->tiers : QList<Annotation>()) {
        scene_.activeTier = annotation.tier.id == active ? tiers_.size() : scene_.activeTier;
        tiers_.emplace_back(video()->video, annotation);
    }
    scene_.tiers = tiers_;
    scene_.isBlind = project().isBlind;
    media_.follow(project(), video() != nullptr ? video()->video : Video());
    showScene();
    watchVisible();
}

void Desk::showScene() {
    if (const std::optional<Boundary> boundary = scene_.selectedBoundary();
        boundary && !playback_.isPlaying() && boundary->frame != playback_.position()) {
        playback_.seek(boundary->frame);
    }
    emit sceneChanged();
}

void Desk::watchVisible() {
    if (realigner_ && tier() != nullptr && !axis_.isEmpty()) {
        realigner_->watch(tier()->annotation.tier.id, axis_.scale(0).frames());
    }
}

void Desk::select(const Selection& selection, std::optional<qsizetype> tierIndex) {
    acceptProposal();
    if (tierIndex && *tierIndex != scene_.activeTier && *tierIndex >= 0 && *tierIndex < tiers_.size()) {
        scene_.activeTier = *tierIndex;
        scene_.moves.clear();
        previous_ = {};
        watchVisible();
    }
    scene_.selection = selection;
    scene_.conflict.reset();
    if (selection.side) {
        playback_.pause();
    }
    showScene();
}

void Desk::visit(StepIndex step) {
    if (tier() != nullptr && step >= StepIndex(0) && step < tier()->end()) {
        select({tier()->step(step).id});
        const Frame start = tier()->frames(scene_.selectedStep().value_or(StepIndex())).start;
        playback_.seek(start);
        axis_.reveal(start, true);
    }
}

bool Desk::openTier(TierId id) {
    const AnnotatedVideo* holder = project().videoOf(id);
    if (holder == nullptr) {
        return false;
    }
    openVideo(holder->video.id);
    select({}, project().find(id) - video()->tiers.constData());
    return true;
}

void Desk::goTo(TierId id, StepId step, Frame frame) {
    if (openTier(id)) {
        select({step});
        seek(frame);
        axis_.reveal(frame, true);
        emit wentTo();
    }
}

void Desk::runOnStore(JobQueue& queue, const std::function<std::function<void()>(Store&, const Job&)>& work) const {
    if (session() == nullptr) {
        return;
    }
    queue.run([work, path = project().path, open = QPointer(session())](const Job& job) {
        Store store(path);
        return [open, then = work(store, job)] {
            if (open != nullptr) {
                then();
            }
        };
    });
}

void Desk::seek(Frame frame) {
    if (scene_.selection.side) {
        select({});
    }
    playback_.seek(frame);
    axis_.reveal(playback_.position(), false);
}

void Desk::setComparison(const Comparison& comparison) {
    scene_.comparison = comparison;
    emit sceneChanged();
}

} // namespace warpline

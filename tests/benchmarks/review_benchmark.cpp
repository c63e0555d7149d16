// A simulated annotator answers the review queue from the truth, through the use cases behind the window and the
// commands. Usage: review_benchmark [FOLDER[,FPS|,motion]...]. It draws its curves into review.svg, beside the program.

#include "benchmarks/data_set.h"
#include "benchmarks/timing.h"
#include "core/common/files.h"
#include "core/use_cases/accuracy.h"
#include "core/use_cases/add_pins.h"
#include "core/use_cases/review_queue.h"

#include <QCoreApplication>

#include <iostream>
#include <print>
#include <random>

namespace {

using namespace warpline;

constexpr int kTenths = 5;

/// Pins transitions where the truth has them. One with a gap in it costs two boundaries, and a video's ends cost none.
class Annotator {
public:
    explicit Annotator(Study& study) : study_(study), all_(static_cast<double>(study.boundaries())) {}

    double shareSet() const { return static_cast<double>(set_) / all_; }

    void answer(const Project& project, VideoId id, StepIndex into) {
        const Video& video = project.find(id)->video;
        const QList<FrameRange>& truth = study_.truthOf(id);
        QSet<std::int64_t> frames;
        const auto pin = [&](StepIndex step, const QString& edge, Frame frame) {
            rows_ << u"\"%1\",%2,%3,%4"_s.arg(video.name).arg(step.value()).arg(edge).arg(frame.value());
            frames << frame.value();
        };
        if (into > StepIndex(0)) {
            pin(into - 1, u"end"_s, truth[into.value() - 1].end);
        }
        if (into.value() < truth.size()) {
            pin(into, u"start"_s, truth[into.value()].start);
        }
        set_ += (frames - QSet<std::int64_t>{0, video.frames}).size();
    }

    /// Stores the answers so far, which re-aligns their videos.
    void submit() {
        const QString table = folder_.filePath(u"pins.csv"_s);
        writeAtomically(table, (u"video,step,edge,frame\n"_s + std::exchange(rows_, {}).join(u'\n')).toUtf8());
        addPins(study_.store(), table, {}, Job());
    }

private:
    Study& study_;
    double all_;
    qsizetype set_ = 0;
    QStringList rows_;
    QTemporaryDir folder_;
};

struct Curve {
    QString method;
    std::vector<metrics::Scores> scores; ///< At each tenth.
    std::vector<double> expected;

    void note(Study& study) {
        scores.push_back(study.score());
        expected.push_back(100 * expectedAccuracy(study.store().snapshot()).project.value_or(-1));
    }
    double target() const { return static_cast<double>(scores.size()) / 10; }
    bool isDone() const { return scores.size() > kTenths; }
};

/// As in the window: one answer at a time, with a quick refit after each hundredth of the boundaries.
Curve oneByOne(const DataSet& set, std::vector<double>& refitTimes) {
    Study study(set);
    Annotator annotator(study);
    Curve curve{u"one by one"_s};
    study.align();
    for (double lastRefit = 0; !curve.isDone(); curve.note(study)) {
        while (annotator.shareSet() < curve.target()) {
            const Project project = study.store().snapshot();
            const QueueEntry entry = reviewQueue(project, {}, {}, 1).entries.first();
            annotator.answer(project, entry.video, entry.step);
            annotator.submit();
            if (annotator.shareSet() >= lastRefit + 0.01) {
                lastRefit = annotator.shareSet();
                refitTimes.push_back(millisecondsOf([&] { study.align(Effort::Quick); }));
            }
        }
    }
    return curve;
}

/// As with queue, pin and align, a tenth at a time.
Curve inBatches(const DataSet& set) {
    Study study(set);
    Annotator annotator(study);
    Curve curve{u"in batches"_s};
    for (; !curve.isDone(); curve.note(study)) {
        const Project project = study.store().snapshot();
        for (const QueueEntry& entry : reviewQueue(project, {}).entries) {
            if (annotator.shareSet() < curve.target()) {
                annotator.answer(project, entry.video, entry.step);
            }
        }
        if (curve.target() > 0) {
            annotator.submit();
        }
        study.align();
    }
    return curve;
}

/// Transitions set at random, with the steps between them spread evenly. The project is never aligned.
Curve withNoModel(const DataSet& set) {
    Study study(set);
    Annotator annotator(study);
    Curve curve{u"no model"_s};
    const Project project = study.store().snapshot();
    std::vector<std::pair<VideoId, StepIndex>> transitions;
    for (const auto& [video, tiers] : project.videos) {
        for (StepIndex into; into.value() <= tiers.first().steps.size(); ++into) {
            transitions.emplace_back(video.id, into);
        }
    }
    std::ranges::shuffle(transitions, std::mt19937(1));
    for (; !curve.isDone(); curve.note(study)) {
        for (; annotator.shareSet() < curve.target(); transitions.pop_back()) {
            annotator.answer(project, transitions.back().first, transitions.back().second);
        }
        if (curve.target() > 0) {
            annotator.submit();
        }
    }
    return curve;
}

/// The accuracy on the other videos before any is confirmed, after the suggested one, and after two more.
QString afterWholeVideos(const DataSet& set) {
    Study study(set);
    Annotator annotator(study);
    study.align();
    const Project project = study.store().snapshot();
    const Video* typical = videoToConfirmFirst(project, {});
    if (typical == nullptr || project.videos.size() < 4) {
        return u"too few videos"_s;
    }
    QList<VideoId> chosen{typical->id};
    for (const auto& [video, tiers] : project.videos) {
        if (chosen.size() < 3 && video.id != typical->id) {
            chosen << video.id;
        }
    }
    const auto others = [&] { return QString::number(study.score({chosen.begin(), chosen.end()}).accuracy, 'f', 1); };
    QStringList scores{others()};
    for (const QList<VideoId>& videos : {chosen.first(1), chosen.sliced(1)}) {
        for (const VideoId video : videos) {
            for (StepIndex into; into.value() <= study.truthOf(video).size(); ++into) {
                annotator.answer(project, video, into);
            }
        }
        annotator.submit();
        study.align();
        scores << others();
    }
    return scores.join(u" / "_s);
}

void print(const DataSet& set, const Curve& curve) {
    std::print("| {} | {} |", qPrintable(set.name()), qPrintable(curve.method));
    for (const metrics::Scores& scores : curve.scores) {
        std::print(" {:.1f} ({:.0f}) |", scores.accuracy, scores.f1.back());
    }
    std::println("{} |", curve.expected[1] < 0 ? "" : std::format(" {:.1f}", curve.expected[1]));
    std::fflush(stdout);
}

/// One panel, 300 wide, with accuracy from 20 to 100 against the share set.
QString panelOf(const DataSet& set, const std::vector<Curve>& curves, qsizetype place) {
    const auto text = [](double x, double y, const QString& words, const QString& style = {}) {
        return u"<text x='%1' y='%2' %3>%4</text>"_s.arg(x).arg(y).arg(style, words.toHtmlEscaped());
    };
    const auto heightOf = [](double accuracy) { return 30 + (100 - accuracy) * 2.5; };
    QString svg =
        u"<g transform='translate(%1,0)'>"_s.arg(300 * place) + text(40, 18, set.name(), u"font-weight='bold'"_s);
    for (int accuracy = 20; accuracy <= 100; accuracy += 10) {
        svg += u"<path d='M40 %1H280' stroke='%2'/>"_s.arg(heightOf(accuracy))
                   .arg(accuracy == 90 ? u"#888"_s : u"#e4e4e4"_s) +
               text(34, heightOf(accuracy) + 4, QString::number(accuracy), u"text-anchor='end'"_s);
    }
    for (int tenth = 0; tenth <= kTenths; ++tenth) {
        svg += text(40 + 48 * tenth, 246, u"%1%"_s.arg(10 * tenth), u"text-anchor='middle'"_s);
    }
    svg += text(160, 264, u"accuracy by share of boundaries set"_s, u"text-anchor='middle'"_s);
    const QStringList strokes{u"stroke='#0b62c4'"_s, u"stroke='#d2691e' stroke-dasharray='6 3'"_s,
                              u"stroke='#666' stroke-dasharray='2 3'"_s};
    for (int index = 0; const Curve& curve : curves) {
        QString line = u"M170 %1h24M"_s.arg(186 + 16 * index);
        for (int tenth = 0; const metrics::Scores& scores : curve.scores) {
            line += u"%1 %2 "_s.arg(40 + 48 * tenth++).arg(heightOf(scores.accuracy), 0, 'f', 1);
        }
        svg += u"<path d='%1' fill='none' stroke-width='2' %2/>"_s.arg(line, strokes[index]) +
               text(200, 190 + 16 * index, curve.method);
        ++index;
    }
    return svg + u"</g>\n"_s;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QList<DataSet> sets = dataSetsFrom(argc, argv);
    QString svg =
        u"<svg xmlns='http://www.w3.org/2000/svg' width='%1' height='274' font-family='sans-serif' font-size='12'>"
        "<rect width='100%' height='100%' fill='white'/>\n"_s.arg(300 * sets.size());
    QStringList more{u"\n| Set | Other videos, after 0 / 1 / 3 are confirmed | Refit, median ms |\n|---|---|---|"_s};
    std::println(
        "| Set | Review | 0% | 10% | 20% | 30% | 40% | 50% | Expected at 10% |\n|---|---|---|---|---|---|---|---|---|");
    for (const DataSet& set : sets) {
        std::vector<double> refitTimes;
        const std::vector curves{oneByOne(set, refitTimes), inBatches(set), withNoModel(set)};
        std::ranges::for_each(curves, [&](const Curve& curve) { print(set, curve); });
        svg += panelOf(set, curves, more.size() - 1);
        more << u"| %1 | %2 | %3 |"_s.arg(set.name(), afterWholeVideos(set)).arg(qRound(median(refitTimes)));
    }
    std::println("{}", qPrintable(more.join(u'\n')));
    writeAtomically(QCoreApplication::applicationDirPath() + u"/review.svg"_s, (svg + u"</svg>\n"_s).toUtf8());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

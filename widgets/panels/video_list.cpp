#include "widgets/panels/video_list.h"

#include "core/use_cases/accuracy.h"
#include "core/use_cases/status.h"
#include "widgets/panels/row_model.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace warpline {
namespace {

constexpr int kDetailRole = Qt::AccessibleDescriptionRole;
constexpr int kShareRole = Qt::UserRole;
constexpr int kNeedsAttentionRole = Qt::UserRole + 1;

class Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, 2 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Accents accents(option.palette);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect,
                              mixed(option.palette.base().color(), option.palette.highlight().color(), 0.2));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), option.palette.highlight());
        }
        const QRect box = option.rect.adjusted(10, 4, -8, -10);
        const auto write = [&](int role, Qt::Alignment place, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(box, static_cast<int>(place),
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, box.width()));
        };
        write(Qt::DisplayRole, Qt::AlignTop, option.palette.text().color());
        write(kDetailRole, Qt::AlignBottom, index.data(kNeedsAttentionRole).toBool() ? accents.doubt : accents.faint);
        const QRectF track(box.left(), box.bottom() + 3, box.width(), 3);
        painter->fillRect(track, accents.rule);
        painter->fillRect(QRectF(track.topLeft(), QSizeF(track.width() * index.data(kShareRole).toDouble(), 3)),
                          accents.confirmed);
    }
};

} // namespace

class VideoList::Model : public RowModel {
public:
    using RowModel::RowModel;

    void set(const Project& project, const QSet<VideoId>& missing, const QHash<VideoId, double>& expected) {
        videos_ = project.videos;
        expected_ = expected;
        missing_ = missing;
        isBlind_ = project.isBlind;
        showRows(videos_.size());
    }

    VideoId idAt(int row) const { return videos_.value(row).video.id; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= videos_.size()) {
            return {};
        }
        const AnnotatedVideo& each = videos_[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return each.video.name;
        case Qt::ToolTipRole:
            return plainTip(each.video.hasMedia() ? each.video.mediaPath : each.video.featuresPath);
        case kDetailRole:
            return u"%1 · %2"_s.arg(clockText(each.video.duration), stateOf(each));
        case kShareRole:
            return static_cast<double>(statusOf(each).reviewedFrames) / static_cast<double>(each.video.frames);
        case kNeedsAttentionRole:
            return needsAttention(each);
        default:
            return {};
        }
    }

private:
    /// A blind copy is never aligned, and does not wait for that.
    bool isUnderWay(const VideoStatus& status) const {
        return isBlind_ ? status.stage == Stage::NotAligned || status.stage == Stage::Aligned
                        : status.stage == Stage::Aligned && status.reviewedFrames > 0;
    }

    bool needsAttention(const AnnotatedVideo& each) const {
        const VideoStatus status = statusOf(each);
        return missing_.contains(each.video.id) || (status.stage < Stage::Suggested && !isUnderWay(status));
    }

    QString stateOf(const AnnotatedVideo& each) const {
        const VideoStatus status = statusOf(each);
        if (missing_.contains(each.video.id)) {
            return VideoList::tr("file missing");
        }
        if (status.stage == Stage::Aligned && expected_.contains(each.video.id)) {
            return VideoList::tr("about %1 right").arg(accuracyText(expected_.value(each.video.id)));
        }
        return isUnderWay(status)
                   ? VideoList::tr("%1 confirmed").arg(percentText(status.reviewedFrames, each.video.frames))
                   : describe(status.stage);
    }

    QList<AnnotatedVideo> videos_;
    QSet<VideoId> missing_;
    QHash<VideoId, double> expected_;
    bool isBlind_ = false;
};

VideoList::VideoList(QWidget* parent) : QListView(parent), model_(new Model(this)) {
    setAccessibleName(tr("Videos"));
    setModel(model_);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::pressed, this,
            [this](const QModelIndex& index) { emit chosen(model_->idAt(index.row())); });
}

void VideoList::setProject(const Project& project, VideoId current, const QSet<VideoId>& missing,
                           const QHash<VideoId, double>& expected) {
    model_->set(project, missing, expected);
    const AnnotatedVideo* video = project.find(current);
    setCurrentIndex(video != nullptr ? model_->index(static_cast<int>(video - project.videos.constData()))
                                     : QModelIndex());
}

} // namespace warpline

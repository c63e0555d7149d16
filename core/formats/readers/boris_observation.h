#pragma once

#include "core/formats/annotation_file.h"

namespace warpline {

/// One of BORIS's observations, as a project or a table gives it.
class BorisObservation {
public:
    struct Event {
        Seconds time{};
        QString subject;
        QString behaviour;
        QString modifiers;
        QString comment;
    };

    QJsonObject about; ///< Its id, date and description.
    QJsonObject definitions;
    QJsonObject variables;
    QStringList files; ///< Of the first player, which plays them one after the other.
    QList<Seconds> lengths;
    std::optional<Seconds> totalLength; ///< All that the tables of version 7 give.
    Seconds offset{};

    void addPoint(const Event& event) { items_.append({event, std::nullopt, true}); }
    void addState(const Event& start, const Event& stop) { items_.append({start, stop}); }
    /// Stops the state if it is running, and starts it otherwise.
    void toggle(const Event& event, std::optional<bool> isStart = {});

    /// Takes the lengths from the project's own videos, if they add up to the total.
    void findLengths(const ReadingAids& aids);

    /// Makes a tier of each subject in each file.
    void addTo(AnnotationFile& file, const QString& path) const;

private:
    struct Item {
        Event start;
        std::optional<Event> stop;
        bool isPoint = false;
    };

    WrittenTier blankTier(const QString& video, const QString& subject) const;
    void addItem(const Item& item, Seconds shift, WrittenTier& tier) const;

    QList<Item> items_;
    QHash<QStringList, qsizetype> running_;
    qsizetype strayStops_ = 0;
    bool lacksFiles_ = false;
};

} // namespace warpline

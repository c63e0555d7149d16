#pragma once

#include "core/use_cases/atlas.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace warpline {

/// One node of a graph: its sense, its examples, what it borrows from and what it is linked to.
class WordPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize kThumbnailSize{132, 99};
    static constexpr qsizetype kMostThumbnails = 4;

    explicit WordPanel(QWidget* parent = nullptr);

    void showNode(const WordGraph& graph, const QList<WordStanding>& standings, std::optional<dark::Node> node);
    void setThumbnails(const QList<QImage>& pictures);

signals:
    void visited(warpline::dark::Node node);
    /// Empty for none of WordNet's.
    void senseChosen(const QString& name);
    void linkRequested();
    void unlinkRequested(warpline::dark::Node other);
    void removalRequested();

private:
    void showWord(const WordGraph& graph, const Concept& word, const WordStanding& standing);

    QLabel* title_;
    QLabel* state_;
    QComboBox* senses_;
    QLabel* definition_;
    QList<QLabel*> thumbnails_;
    QLabel* lendersTitle_;
    QListWidget* lenders_;
    QListWidget* links_;
    QPushButton* unlink_;
    QPushButton* remove_;
    QWidget* details_;
};

} // namespace warpline

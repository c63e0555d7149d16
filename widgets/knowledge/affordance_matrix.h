#pragma once

#include "core/use_cases/atlas.h"

#include <QWidget>

class QTableView;

namespace warpline {

/// How well each verb goes with each noun, for a person to overrule.
class AffordanceMatrix : public QWidget {
    Q_OBJECT

public:
    explicit AffordanceMatrix(QWidget* parent = nullptr);

    void setAtlas(const Atlas& atlas);
    /// Shows what people have said at once, without waiting for a new atlas.
    void setFacts(const QList<Fact>& facts);
    /// Brings the first verb and the first noun that hold this text into view.
    void search(const QString& text);

signals:
    /// With no verdict, the pairs are left to the model.
    void stated(const QList<warpline::Action>& pairs, std::optional<bool> isPossible);

private:
    class Cells;

    void stateSelection(std::optional<bool> isPossible);

    Cells* cells_;
    QTableView* table_;
};

} // namespace warpline

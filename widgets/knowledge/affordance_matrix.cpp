#include "widgets/knowledge/affordance_matrix.h"

#include "widgets/analysis/plot_file.h"
#include "widgets/style/plain.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

#include <ranges>

namespace warpline {

/// A row a noun, since those are usually the more, and a column a verb.
class AffordanceMatrix::Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setAtlas(const Atlas& atlas) {
        const bool isSame = std::ranges::all_of(
            dark::kParts, [&](dark::Part part) { return atlas.glossary.keys(part) == glossary_.keys(part); });
        if (!isSame) {
            beginResetModel();
        }
        glossary_ = atlas.glossary;
        chances_ = atlas.affordances;
        for (const dark::Part part : dark::kParts) {
            order_[part].resize(glossary_.keys(part).size());
            std::ranges::iota(order_[part], dark::Node());
            std::ranges::sort(order_[part], {}, [&](dark::Node word) { return glossary_.keys(part)[word.value()]; });
        }
        if (isSame) {
            showAgain();
        } else {
            endResetModel();
        }
    }

    void setFacts(const QList<Fact>& facts) {
        glossary_.takeVerdicts(facts);
        showAgain();
    }

    QString wordAt(dark::Part part, int section) const { return glossary_.keys(part)[order_[part][section].value()]; }
    Action actionAt(const QModelIndex& index) const {
        return {wordAt(dark::Part::Verb, index.column()), wordAt(dark::Part::Noun, index.row())};
    }

    std::optional<bool> verdictAt(const QModelIndex& index) const {
        const auto found = glossary_.stated.find(pairAt(index));
        return found != glossary_.stated.end() ? std::optional(found->second) : std::nullopt;
    }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(order_.noun.size()); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(order_.verb.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString word = wordAt(orientation == Qt::Horizontal ? dark::Part::Verb : dark::Part::Noun, section);
        if (role == Qt::ToolTipRole) {
            return plainTip(word);
        }
        return role == Qt::DisplayRole
                   ? QVariant(orientation == Qt::Horizontal ? QString(word).replace(u' ', u'\n') : word)
                   : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto [text, colour, meaning] = lookAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case Qt::BackgroundRole:
            return colour;
        case Qt::ForegroundRole:
            return inkOn(colour);
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::ToolTipRole:
            return plainTip(meaning.arg(phraseOf(actionAt(index))));
        default:
            return {};
        }
    }

private:
    dark::Pair pairAt(const QModelIndex& index) const {
        return {order_.verb[index.column()], order_.noun[index.row()]};
    }

    std::tuple<QString, QColor, QString> lookAt(const QModelIndex& index) const {
        const Accents accents(QApplication::palette());
        const QColor ground = QApplication::palette().base().color();
        const dark::Pair pair = pairAt(index);
        if (const std::optional<bool> verdict = verdictAt(index)) {
            return *verdict ? std::tuple(AffordanceMatrix::tr("yes"), accents.confirmed,
                                         AffordanceMatrix::tr("You have said that “%1” is possible."))
                            : std::tuple(AffordanceMatrix::tr("no"), accents.conflict,
                                         AffordanceMatrix::tr("You have said that “%1” is impossible."));
        }
        if (glossary_.confirmed.contains(pair) || glossary_.listed.contains(pair)) {
            return {glossary_.confirmed.contains(pair) ? u"✓"_s : u"•"_s, mixed(ground, accents.confirmed, 0.45),
                    glossary_.confirmed.contains(pair) ? AffordanceMatrix::tr("“%1” is confirmed in this project.")
                                                       : AffordanceMatrix::tr("“%1” is a label.")};
        }
        const double chance = chances_(pair.verb.value(), pair.noun.value());
        return {QString::number(qRound(100 * chance)), mixed(ground, accents.moved, 0.7 * chance * chance),
                AffordanceMatrix::tr("How well “%1” goes together, from 0 to 100.")};
    }

    void showAgain() { emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1)); }

    Glossary glossary_;
    Matrix chances_;
    dark::ByPart<std::vector<dark::Node>> order_;
};

AffordanceMatrix::AffordanceMatrix(QWidget* parent) : QWidget(parent), cells_(new Cells(this)), table_(new QTableView) {
    table_->setAccessibleName(tr("Affordances"));
    offerAsPlot(*table_);
    table_->setModel(cells_);
    setFocusProxy(table_);
    table_->setShowGrid(false);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u"compress"_s) + 12);
    table_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->verticalHeader()->setMaximumWidth(220);
    connect(table_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        const std::optional<bool> now = cells_->verdictAt(index);
        emit stated({cells_->actionAt(index)}, now == true ? std::nullopt : std::optional(now.has_value()));
    });

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, QKeyCombination key, std::optional<bool> verdict) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, [this, verdict] { stateSelection(verdict); });
        auto* shortcut = new QShortcut(this);
        shortcut->setKey(key);
        connect(shortcut, &QShortcut::activated, action, &QAction::trigger);
        buttons->addWidget(actionButton(action));
    };
    addButton(tr("Possible"), Qt::Key_Y, true);
    addButton(tr("Impossible"), Qt::Key_N, false);
    addButton(tr("Leave to the model"), Qt::Key_Delete, std::nullopt);
    buttons->addSpacing(12);
    buttons->addWidget(
        hintLabel(tr("Select pairs and press Y or N. Your word always wins. ✓ is confirmed, • is a label, and a "
                     "number is the model's guess.")),
        1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(table_);
}

void AffordanceMatrix::setAtlas(const Atlas& atlas) {
    cells_->setAtlas(atlas);
}

void AffordanceMatrix::setFacts(const QList<Fact>& facts) {
    cells_->setFacts(facts);
}

void AffordanceMatrix::search(const QString& text) {
    dark::ByPart<int> found{std::max(table_->currentIndex().column(), 0), std::max(table_->currentIndex().row(), 0)};
    for (const dark::Part part : dark::kParts) {
        for (int section = part == dark::Part::Verb ? cells_->columnCount() : cells_->rowCount(); section-- > 0;) {
            const QString word = cells_->wordAt(part, section);
            found[part] = std::ranges::any_of(labelKey(text).split(u' ', Qt::SkipEmptyParts),
                                              [&](const QString& start) { return word.startsWith(start); })
                              ? section
                              : found[part];
        }
    }
    table_->setCurrentIndex(cells_->index(found.noun, found.verb));
}

void AffordanceMatrix::stateSelection(std::optional<bool> isPossible) {
    const auto pairs = table_->selectionModel()->selectedIndexes() |
                       std::views::transform([this](const QModelIndex& index) { return cells_->actionAt(index); }) |
                       std::ranges::to<QList<Action>>();
    emit stated(pairs, isPossible);
}

} // namespace warpline

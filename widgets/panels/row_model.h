#pragma once

#include <QAbstractListModel>

namespace warpline {

/// A list model over a value that is replaced whole. Views keep their place if the number of rows stays the same.
class RowModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }

protected:
    /// Call it after the value has changed.
    void showRows(qsizetype count) {
        const auto rows = static_cast<int>(count);
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        } else if (rows < rows_) {
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
        if (rows > 0) {
            emit dataChanged(index(0), index(rows - 1));
        }
    }

private:
    int rows_ = 0;
};

} // namespace warpline

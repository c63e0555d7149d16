#pragma once

#include "core/common/failure.h"

#include <QVariant>

#include <map>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace warpline {

class Database;

/// The file is not a whole database.
class DamagedDatabase : public Failure {
public:
    using Failure::Failure;
};

/// The rows of a running statement. A null, integer, real, text or blob is the matching QVariant.
class Rows {
public:
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();
    QVariant operator[](int column) const;

private:
    friend class Database;
    Rows(const Database& database, sqlite3_stmt* statement) : database_(database), statement_(statement) {}

    const Database& database_;
    sqlite3_stmt* statement_;
};

/// One SQLite connection, for one thread at a time. Every error becomes a Failure that names the file.
class Database {
public:
    Database(QString path, bool create);

    /// Statements are prepared once and kept, so one must be finished before it runs again.
    Rows query(const std::string& sql, const QVariantList& values = {});
    /// The first column of the first row, or null.
    QVariant value(const std::string& sql, const QVariantList& values = {});
    void run(const std::string& sql, const QVariantList& values = {});
    void runScript(const std::string& statements);
    /// By the last statement.
    qint64 changedRows() const;

    /// Runs `work` on one consistent state of the file.
    void reading(const std::function<void()>& work) { transact("BEGIN", work); }
    /// Runs `work` as the only writer, and keeps all of it or none. A call inside another joins it.
    void writing(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }

    const QString& path() const { return path_; }

private:
    friend class Rows;
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void transact(const char* begin, const std::function<void()>& work);
    void check(int status) const;

    QString path_;
    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

} // namespace warpline

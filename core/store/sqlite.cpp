#include "core/store/sqlite.h"

#include "core/common/failure.h"

#include <sqlite3.h>

namespace warpline {
namespace {

constexpr int kBusyMilliseconds = 30'000;

int bind(sqlite3_stmt* statement, int index, const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return sqlite3_bind_null(statement, index);
    case QMetaType::Double:
        return sqlite3_bind_double(statement, index, value.toDouble());
    case QMetaType::QString: {
        const QByteArray text = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, index, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    }
    default:
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

QString causeOf(int status, const QString& detail) {
    switch (status) {
    case SQLITE_NOTADB:
        return Text::tr("is not a Warpline project.");
    case SQLITE_CORRUPT:
        return Text::tr("is damaged. Restore it from a backup.");
    case SQLITE_FULL:
        return Text::tr("cannot be saved because the disk is full. All earlier work is intact.");
    case SQLITE_READONLY:
        return Text::tr("cannot be changed because it or its folder is read-only. All earlier work is intact.");
    case SQLITE_CANTOPEN:
        return Text::tr("cannot be opened. Check that its folder exists and that you may write there.");
    case SQLITE_IOERR:
        return Text::tr("cannot be read or saved. The disk may be full or disconnected.");
    case SQLITE_BUSY:
        return Text::tr("is busy in another program. Try again when that has finished.");
    default:
        return Text::tr("the database reports: %1.").arg(detail);
    }
}

} // namespace

Rows::~Rows() {
    sqlite3_reset(statement_);
}

bool Rows::next() {
    const int status = sqlite3_step(statement_);
    database_.check(status);
    return status == SQLITE_ROW;
}

QVariant Rows::operator[](int column) const {
    const int type = sqlite3_column_type(statement_, column);
    if (type == SQLITE_INTEGER) {
        return sqlite3_column_int64(statement_, column);
    }
    if (type == SQLITE_FLOAT) {
        return sqlite3_column_double(statement_, column);
    }
    if (type == SQLITE_NULL) {
        return {};
    }
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    const int size = sqlite3_column_bytes(statement_, column);
    return type == SQLITE_TEXT ? QVariant(QString::fromUtf8(data, size)) : QVariant(QByteArray(data, size));
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(QString path, bool create) : path_(std::move(path)) {
    sqlite3* connection = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    const int status = sqlite3_open_v2(path_.toUtf8().constData(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, kBusyMilliseconds);
    // The default rollback journal stays. With a write-ahead log, copying an open project would miss recent edits.
    runScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF;"
              "PRAGMA cache_size = -65536;"); // in KB at most, so that a large import does not spill
}

Rows Database::query(const std::string& sql, const QVariantList& values) {
    auto& statement = statements_[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
        statement.reset(prepared);
    }
    int index = 0;
    for (const QVariant& value : values) {
        check(bind(statement.get(), ++index, value));
    }
    return {*this, statement.get()};
}

QVariant Database::value(const std::string& sql, const QVariantList& values) {
    Rows rows = query(sql, values);
    return rows.next() ? rows[0] : QVariant();
}

void Database::run(const std::string& sql, const QVariantList& values) {
    query(sql, values).next();
}

qint64 Database::changedRows() const {
    return sqlite3_changes64(connection_.get());
}

void Database::runScript(const std::string& statements) {
    check(sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

void Database::transact(const char* begin, const std::function<void()>& work) {
    if (sqlite3_get_autocommit(connection_.get()) == 0) {
        work();
        return;
    }
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // This fails harmlessly after the errors on which SQLite rolls back by itself.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
        const QString cause = causeOf(status, QString::fromUtf8(sqlite3_errmsg(connection_.get())));
        if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
            throw DamagedDatabase(path_, cause);
        }
        throw Failure(path_, cause);
    }
}

} // namespace warpline

#pragma once

#include <QLabel>
#include <QToolButton>

class QTreeWidget;

/// Small parts that every panel uses. People's text is never read as markup by any of them.
namespace warpline {

QLabel* plainLabel(const QString& text = {});

/// A bold one, which is cut short rather than widen its panel.
QLabel* titleLabel();

/// A wrapping label in the faint colour, for a line of guidance.
QLabel* hintLabel(const QString& text = {});

/// A flat table whose first column takes the spare room. It never takes the keyboard. Empty headings are hidden.
QTreeWidget* quietTable(const QString& name, const QStringList& headings);

/// Text for a tooltip, which Qt would otherwise search for tags.
QString plainTip(const QString& text);

/// A button that never takes the keyboard from the timeline.
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

/// An action's first key as a person would read it.
QString keyOf(const QAction* action);

/// Shows a message, and calls `onAccept` if the person chooses `acceptText`. It does not wait for the answer.
void ask(QWidget* parent, const QString& text, const QString& details = {}, const QString& acceptText = {},
         const std::function<void()>& onAccept = {});

/// Asks for a line of text. It does not wait for the answer.
void askText(QWidget* parent, const QString& prompt, const QString& initial,
             const std::function<void(const QString&)>& onAccept);

} // namespace warpline

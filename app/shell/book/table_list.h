#pragma once

#include "app/shell/book/tables.h"

#include <QButtonGroup>

namespace petka {

/// Makes a list with a button for each of the `tables` in `section`, which shows who leads that table. The
/// buttons join `group`, with their table's index as their id. `tables` has to outlive the list.
/// The game's `poster` takes the room that a short list leaves.
QWidget* makeTableList(std::span<const BookTable> tables, BookSection section, const Picture& poster,
                       Profile& profile, QButtonGroup& group);

} // namespace petka

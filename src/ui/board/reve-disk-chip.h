/* A small numbered disk, to stand for that disk in a row of text. For a stack it is the largest
 * disk, with the numbers of its top and bottom.
 *
 * Properties: look ("disks" or "cheeses").
 */
#pragma once

#include "ui/board/reve-still.h"

#define REVE_TYPE_DISK_CHIP (reve_disk_chip_get_type ())

G_DECLARE_FINAL_TYPE (ReveDiskChip, reve_disk_chip, REVE, DISK_CHIP, ReveStill)

void reve_disk_chip_set_disk (ReveDiskChip *self, int disk, int n_disks);
void reve_disk_chip_set_disks (ReveDiskChip *self, ReveDisks disks, int n_disks);

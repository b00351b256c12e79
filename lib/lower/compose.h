#pragma once

#include "ops/compose.h"

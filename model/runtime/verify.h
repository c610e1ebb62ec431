#pragma once

#include "model/verify/verdict.h"

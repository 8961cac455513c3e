/* Hunch on one device. Whoever holds it is the owner, and requests come one at a time. */
#ifndef WASM_DEVICE_H
#define WASM_DEVICE_H

#include "api/api.h"
#include "core/settings.h"

typedef struct device {
    core app;
    bool learns;
    int64_t swept_at; /* when old games were last removed */
} device;

/* Opens the database unless it is open, and tidies it from time to time. */
hunch_status device_make_ready(device *here, hunch_error *error);

/* Reads the owner's switches again. */
hunch_status device_read_switches(device *here, hunch_error *error);

actor device_owner(const device *here);

/* The routes that are about the device, rather than about the games. */
extern const route DEVICE_ROUTES[];

#endif
